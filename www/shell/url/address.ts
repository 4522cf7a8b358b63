// Keeps the address and the scene in step, in both directions.
import { effect, untracked } from '@preact/signals';
import { embedded } from '../frame/presentMode.ts';
import { chosenLanguage, language } from '../i18n/language.ts';
import { notice, notify } from '../session/notices.ts';
import { current } from '../session/session.ts';
import { shelved } from '../storage/largeInputs.ts';
import { recall, remember } from '../storage/storage.ts';
import { toHash } from './link.ts';
import { cancelArrival, openLink } from './openLink.ts';
import { Pace } from './throttle.ts';

const pace = new Pace();
let timer: ReturnType<typeof setTimeout> | undefined;
let pushDue = false;
/** The hash that the scene was last read from or written to. */
let known: string | undefined;
/** A reload takes the address of the moment it began, which a late write may since have replaced. */
let replaced: string[] = [];

export function currentHash(): string {
  const { route, params } = current.peek().scene;
  const lang = chosenLanguage.peek() ? language.peek() : undefined;
  return toHash({ route, params: { ...shelved(params), lang, embed: embedded.peek() ? '1' : undefined } });
}

function write(): void {
  const wait = pace.wait(pushDue);
  clearTimeout(timer);
  timer = wait > 0 ? setTimeout(write, wait + 1) : undefined;
  // An address that has changed under us is about to be read, and must not be written over.
  if (timer || location.hash !== known) return;
  const [hash, push] = [currentHash(), pushDue];
  pushDue = false;
  if (hash === location.hash) return;
  pace.updated();
  replaced = [location.hash, ...replaced.slice(0, 3)];
  // The whole address, because in a frame a bare hash may resolve against the parent's.
  const address = location.href.replace(/#.*|$/s, () => hash);
  try {
    history[push ? 'pushState' : 'replaceState']('leitai', '', address);
  } catch {
    location[push ? 'assign' : 'replace'](address);
  }
  known = location.hash;
}

export function chooseLanguage(tag: string): void {
  chosenLanguage.value = tag;
  write();
}

async function read(hash: string, keepLanguage: boolean): Promise<void> {
  clearTimeout(timer);
  [timer, pushDue, known, replaced] = [undefined, false, location.hash, []];
  if (notice.peek()?.lead === 'link-refused') notice.value = undefined;
  const problem = await openLink(hash, 'none', keepLanguage);
  if (problem) notify(problem, 'link-refused');
}

/** What the address has not caught up with survives a reload this way. */
function keepUnwritten(): void {
  const hashes = timer || replaced.length ? [currentHash(), location.hash, ...replaced] : [];
  remember('sessionStorage', 'unwritten', hashes.join('\n'));
}

function unwrittenHash(): string | undefined {
  const [unwritten, ...written] = recall('sessionStorage', 'unwritten')?.split('\n') ?? [];
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'reload' && written.includes(location.hash) ? unwritten : undefined;
}

export async function followAddress(): Promise<void> {
  const unwritten = unwrittenHash();
  await read(unwritten ?? location.hash, false);
  if (unwritten) write();

  // Going back to one of our own entries should not undo a change of language.
  addEventListener('hashchange', () => location.hash !== known && read(location.hash, history.state === 'leitai'));
  addEventListener('pagehide', keepUnwritten);
  effect(() => {
    const { entry } = current.value;
    pushDue ||= entry === 'push';
    if (entry === 'none') return;
    cancelArrival();
    untracked(write);
    pace.stepped();
  });
}
