// A student's programs for one problem: a draft in each language, and whatever those drafts have replaced.
import { documents, type Revert } from '../../../app/storage/documents.ts';
import { latestFirst, withTextKept } from '../../../features/documents/drafts.ts';
import { DRAFTS } from '../../../features/documents/kinds.ts';
import type { Draft, Origin } from '../../../features/documents/schemas.ts';
import { draftId } from '../../../features/student/student.ts';
import type { ProgramLanguage, ProgramText } from '../../../runners/base/source.ts';
import { DEFAULT_LANGUAGE } from '../../../runners/languages.ts';
import { changedPart } from '../../../ui/changedPart.ts';

/** A program, with the file that it was opened from, if it was. An empty text means the starter. */
export interface OpenedProgram extends ProgramText {
  origin?: Origin | undefined;
}

/** Whether one edit removed most of `old`, as pasting over it does. */
function isMostlyReplaced(old: string, next: string): boolean {
  const { from, to } = changedPart(old, next);
  return to - from > Math.max(20, old.length / 2);
}

export class MyPrograms {
  constructor(private readonly problem: string) {}

  /** Its document's. */
  get id(): string {
    return draftId(this.problem);
  }

  get language(): ProgramLanguage {
    return this.draft.language ?? DEFAULT_LANGUAGE;
  }

  /** The latest first. */
  get versions(): Draft['versions'][string][] {
    return latestFirst(this.draft).map(([, version]) => version);
  }

  /** Nothing for a language that still shows its starter. */
  textIn(language: ProgramLanguage): string | undefined {
    return this.draft.texts[language];
  }

  originOf(language: ProgramLanguage): Origin | undefined {
    return this.draft.origins[language];
  }

  /** A feat is `passed`, `harder`, or the id of a wrong program that has been broken. */
  hasDone(feat: string): boolean {
    return !!this.draft.feats?.[feat];
  }

  record(feat: string): void {
    if (!this.hasDone(feat)) this.change((draft) => ({ ...draft, feats: { ...draft.feats, [feat]: true } }));
  }

  choose(language: ProgramLanguage): void {
    this.change((draft) => ({ ...draft, language }));
  }

  /** The editor names its language, since another tab may just have chosen a different one. */
  type({ language, text }: ProgramText): void {
    this.change((draft) => {
      const kept = isMostlyReplaced(draft.texts[language] ?? '', text) ? withTextKept(draft, language) : draft;
      return { ...kept, texts: { ...draft.texts, [language]: text } };
    });
  }

  /** Both this and its undoing keep the text that they replace among the versions. */
  replace({ language, text: given, origin = this.originOf(language) }: OpenedProgram): Revert {
    return this.put(language, given.replace(/\r\n?/g, '\n') || undefined, origin, language);
  }

  private put(
    language: ProgramLanguage,
    text: string | undefined,
    origin: Origin | undefined,
    chosen: ProgramLanguage,
  ): Revert {
    const before = [this.textIn(language), this.originOf(language), this.language] as const;
    this.change((draft) => ({
      ...(draft.texts[language] === text ? draft : withTextKept(draft, language)),
      language: chosen,
      texts: { ...draft.texts, [language]: text },
      origins: { ...draft.origins, [language]: origin },
    }));
    return () => this.put(language, ...before);
  }

  private get draft(): Draft {
    return documents.get(DRAFTS, this.id);
  }

  private change(how: (draft: Draft) => Draft): void {
    documents.apply(documents.edit(DRAFTS, this.id, how));
  }
}
