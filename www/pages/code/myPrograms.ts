// A student's programs for one game: a draft in each language, and whatever those drafts have replaced.
import { signal } from '@preact/signals';
import { recall, remember, watch } from '../../core/storage.ts';
import type { ProgramLanguage, ProgramText } from '../../runners/base/source.ts';
import { DEFAULT_LANGUAGE, LANGUAGE_IDS } from '../../runners/languages.ts';

interface Version extends ProgramText {
  /** When it was replaced. */
  time: number;
}

/** The file that a program was opened from, as far as Save needs it. */
interface Origin {
  name: string;
  encoding: string | undefined;
}

const MOST_VERSIONS = 20;
/** The most characters in all versions together. A browser stores about five million. */
const MOST_TEXT = 600_000;

/** Whether one edit removed most of `old`, as pasting over it does. */
function isMostlyReplaced(old: string, next: string): boolean {
  const most = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === next[start]) start++;
  while (start + end < most && old.at(-1 - end) === next.at(-1 - end)) end++;
  return old.length - start - end > Math.max(20, start + end);
}

export class MyPrograms {
  readonly language = signal(DEFAULT_LANGUAGE);
  /** A language that has no draft shows its starter. */
  readonly drafts = signal<Partial<Record<ProgramLanguage, string>>>({});
  /** The latest first. */
  readonly versions = signal<Version[]>([]);
  /** The browser refused the last change, which is now only on this page. */
  readonly isUnstored = signal(false);
  /** What each key held when this tab last looked. */
  private readonly seen = new Map<string, string | undefined>();

  constructor(private readonly game: string) {
    this.language.value = LANGUAGE_IDS.find((name) => name === this.recall('language')) ?? DEFAULT_LANGUAGE;
    this.catchUp();
    watch(() => this.catchUp());
  }

  choose(language: ProgramLanguage): void {
    this.language.value = language;
    this.remember('language', language);
  }

  type(text: string): void {
    const language = this.language.peek();
    this.write({ language, text }, (old) => isMostlyReplaced(old, text));
  }

  /** Returns a function that undoes this. Both keep the text that they replace. An empty text means the starter. */
  replace({ language, text }: ProgramText): () => void {
    const [chosen, old = ''] = [this.language.peek(), this.drafts.peek()[language]];
    const put = (next: string) => this.write({ language, text: next || undefined }, () => true);
    put(text.replace(/\r\n?/g, '\n'));
    this.choose(language);
    return () => {
      put(old);
      this.choose(chosen);
    };
  }

  originOf(language: ProgramLanguage): Origin | undefined {
    const [name, encoding] = this.recall(`${language}:file`)?.split('/') ?? [];
    return name ? { name, encoding } : undefined;
  }

  setOrigin(language: ProgramLanguage, { name, encoding = '' }: Origin): void {
    this.remember(`${language}:file`, `${name}/${encoding}`);
  }

  private write(next: { language: ProgramLanguage; text: string | undefined }, isKept: (old: string) => boolean) {
    const { language, text } = next;
    const mine = this.drafts.peek()[language];
    // Another tab may have written a draft whose storage event has not arrived yet.
    this.catchUp();
    const old = this.drafts.peek()[language];
    const isSafe = !old?.trim() || old === text || (old === mine && !isKept(old)) || this.keep({ language, text: old });
    this.drafts.value = { ...this.drafts.peek(), [language]: text };
    this.isUnstored.value = !this.remember(language, JSON.stringify(text ?? null)) || !isSafe;
  }

  private keep(old: ProgramText): boolean {
    let size = 0;
    const others = this.versions.peek().filter(({ text }) => text !== old.text);
    this.versions.value = [{ ...old, time: Date.now() }, ...others].slice(0, MOST_VERSIONS).filter(({ text }, i) => {
      size += text.length;
      return i === 0 || size <= MOST_TEXT;
    });
    return this.remember('versions', JSON.stringify(this.versions.peek()));
  }

  /** Takes in whatever has been stored since this tab last looked. */
  private catchUp(): void {
    const versions = this.readIfChanged('versions');
    if (Array.isArray(versions)) this.versions.value = versions.filter((one) => typeof one?.text === 'string');
    for (const language of LANGUAGE_IDS) {
      const text = this.readIfChanged(language);
      if (text === null || typeof text === 'string')
        this.drafts.value = { ...this.drafts.peek(), [language]: text ?? undefined };
    }
  }

  private readIfChanged(key: string): unknown {
    const stored = this.recall(key);
    if (stored === undefined || stored === this.seen.get(key)) return undefined;
    this.seen.set(key, stored);
    try {
      return JSON.parse(stored);
    } catch {
      return undefined;
    }
  }

  private recall(key: string): string | undefined {
    return recall('localStorage', `code:${this.game}:${key}`);
  }

  private remember(key: string, value: string): boolean {
    const isStored = remember('localStorage', `code:${this.game}:${key}`, value);
    if (isStored) this.seen.set(key, value);
    return isStored;
  }
}
