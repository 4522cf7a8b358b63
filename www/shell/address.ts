// Keeps the address and the scene in step, in both directions.
import { effect, untracked } from '@preact/signals';
import { keepDraft } from './inputs.ts';
import { chosenLanguage, language, nearestLanguage } from './language.ts';
import { fromHash, type Scene, toHash } from './link.ts';
import { notice, notify } from './notices.ts';
import { asProblem, attempt, type Problem, refuse } from './problem.ts';
import { embedded } from './room.ts';
import { current, places, show } from './session.ts';
import { shelve, unshelve } from './shelf.ts';
import { recall, remember } from './storage.ts';

/** A longer input goes to the shelf rather than into the address. */
const LINKABLE = 100_000;
// Safari throws after 100 updates in 30 seconds. This burst and this rate stay under that.
const BURST = 40;
const REFILL_MS = 600;
// An update costs milliseconds. After this many in a row, the address waits for a lull in the steps.
const PROMPT = 12;
const LULL_MS = 50;

let lastAsked = 0;
let credit = { writes: BURST, at: 0 };
let timer: ReturnType<typeof setTimeout> | undefined;
let pushDue = false;
/** The hash that the scene was last read from or written to. */
let known: string | undefined;
/** A reload takes the address of the moment it began, which a late write may since have replaced. */
let replaced: string[] = [];
let reading = 0;

export function fitsLink({ params }: Scene): boolean {
  return (params.in?.length ?? 0) <= LINKABLE;
}

function shelved(scene: Scene): Scene {
  return fitsLink(scene)
    ? scene
    : { ...scene, params: { ...scene.params, in: undefined, stored: shelve(scene.params.in ?? '') } };
}

export function currentHash(): string {
  const { route, params } = shelved(current.peek().scene);
  const lang = chosenLanguage.peek() ? language.peek() : undefined;
  return toHash({ route, params: { ...params, lang, embed: embedded.peek() ? '1' : undefined } });
}

function write(): void {
  const now = performance.now();
  credit = { writes: Math.min(BURST, credit.writes + (now - credit.at) / REFILL_MS), at: now };
  const scrubbing = !pushDue && credit.writes < BURST - PROMPT;
  const wait = Math.max((1 - credit.writes) * REFILL_MS, scrubbing ? lastAsked + LULL_MS - now : 0);
  clearTimeout(timer);
  timer = wait > 0 ? setTimeout(write, wait + 1) : undefined;
  // An address that has changed under us is about to be read, and must not be written over.
  if (timer || location.hash !== known) return;
  const [hash, push] = [currentHash(), pushDue];
  pushDue = false;
  if (hash === location.hash) return;
  credit.writes--;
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

/** Opens a link from this or any other copy of the page. */
export async function openLink(
  address: string,
  entry: 'push' | 'none',
  keepLanguage = false,
): Promise<Problem | undefined> {
  const ticket = ++reading;
  try {
    const { route, params: all } = fromHash(address);
    const { lang, embed, stored, ...given } = all;
    if (lang && !keepLanguage && nearestLanguage(lang)) chosenLanguage.value = lang;
    const params =
      stored === undefined ? given : { ...given, in: (await unshelve(stored)) ?? refuse('link-not-stored') };
    if (ticket !== reading) return;
    if (entry === 'none') embedded.value = embed !== undefined && embed !== '0';
    const problem = show({ route, params }, entry);
    if (problem && entry === 'none') {
      if (show({ route, params: places.get(route) ?? {} }, 'none')) show({ route, params: {} }, 'none');
      if (params.in) keepDraft(route, params.in);
    }
    return problem;
  } catch (thrown) {
    return asProblem(thrown);
  }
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

/** What the address has not caught up with, and each route's place, survive a reload this way. */
function leave(): void {
  const others = [...places].map(([route, params]) => ({ route, params })).filter(fitsLink);
  remember('sessionStorage', 'places', others.map(toHash).join('\n'));
  remember(
    'sessionStorage',
    'unwritten',
    timer || replaced.length ? [currentHash(), location.hash, ...replaced].join('\n') : '',
  );
}

export async function followAddress(): Promise<void> {
  for (const hash of recall('sessionStorage', 'places')?.split('\n') ?? []) {
    const { value: scene } = attempt(() => fromHash(hash));
    if (scene) places.set(scene.route, scene.params);
  }
  const [unwritten, ...written] = recall('sessionStorage', 'unwritten')?.split('\n') ?? [];
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const behind = arrival?.type === 'reload' && !!unwritten && written.includes(location.hash);
  await read(behind ? unwritten : location.hash, false);
  const { scene, play } = current.peek();
  if (scene.route === 'duel' && !play) show(scene, 'none');
  if (behind) write();

  // Going back to one of our own entries should not undo a change of language.
  addEventListener('hashchange', () => location.hash !== known && read(location.hash, history.state === 'leitai'));
  addEventListener('pagehide', leave);
  effect(() => {
    const { entry } = current.value;
    pushDue ||= entry === 'push';
    if (entry === 'none') return;
    reading++;
    untracked(write);
    lastAsked = performance.now();
  });
}
