// Keeps the browser's address and the session in step, in both directions.
import { signal } from '@preact/signals';
import { asInputError, type InputError } from '../../core/errors.ts';
import { recall, remember } from '../../core/storage.ts';
import { chosenLocale, locale, nearestLocale } from '../../ui/i18n/language.ts';
import { fromHash, type Link, splitAddress, toHash } from '../links/link.ts';
import { printFlag } from '../links/params.ts';
import type { Session } from '../session/session.ts';
import type { LargeInputs } from '../storage/largeInputs.ts';
import { savedLinks } from '../storage/studentsPage.ts';
import { Throttle } from './throttle.ts';

/** A live move is painted first, since a new history entry takes milliseconds. */
const PAINT_MS = 20;

export class Address {
  /** The page is in someone else's frame, and leaves out its top bar. */
  readonly embedded = signal(false);
  private readonly throttle = new Throttle();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pushDue = false;
  /** The hash that the session was last read from or written to. */
  private known: string | undefined;
  /** A reload takes the address of the moment it began, which a late write may since have replaced. */
  private replaced: string[] = [];
  /** Rises with each navigation, so that a link that is still being opened can tell that it is out of date. */
  private overtaken = 0;
  /** The input of a refused link, which waits in the box to be mended. */
  private refusedInput: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly largeInputs: LargeInputs,
  ) {}

  async start(): Promise<void> {
    const unwritten = unwrittenHash() ?? (location.hash ? undefined : savedLinks()[0]);
    await this.read(unwritten ?? location.hash, false);
    if (unwritten) this.write();

    // Going back to one of our own entries should not undo a change of language.
    addEventListener('hashchange', async () => {
      await this.session.ready;
      if (location.hash !== this.known) void this.read(location.hash, history.state === 'leitai');
    });
    addEventListener('pagehide', () => this.keepUnwritten());
    this.session.current.subscribe(({ history, motion }) => {
      this.pushDue ||= history === 'push';
      if (history === 'none') return;
      this.overtaken++;
      this.write(motion === 'move' ? PAINT_MS : 0);
      this.throttle.stepped();
    });
  }

  /** What the address should be now. */
  hash(): string {
    const { page, params } = this.session.current.peek();
    const lang = chosenLocale.peek() ? locale.peek() : undefined;
    const embed = printFlag(this.embedded.peek());
    return toHash({ route: page.id, params: { ...this.largeInputs.forAddress(params), lang, embed } });
  }

  chooseLanguage(tag: string): void {
    chosenLocale.value = tag;
    this.write();
  }

  /** Opens a link from any copy of the page. */
  async openPasted(address: string): Promise<InputError | undefined> {
    if (!address.includes('#/')) return { message: 'not-a-link' };
    return this.linkOf(address, false).then((link) => this.session.send({ type: 'open', link }), asInputError);
  }

  private async linkOf(address: string, keepLanguage: boolean): Promise<Link> {
    const { route, params } = fromHash(address);
    if (params.lang && !keepLanguage && nearestLocale(params.lang)) chosenLocale.value = params.lang;
    return { route, params: await this.largeInputs.fromAddress(params) };
  }

  private async read(hash: string, keepLanguage: boolean): Promise<void> {
    const { session } = this;
    const ticket = ++this.overtaken;
    clearTimeout(this.timer);
    [this.timer, this.pushDue, this.known, this.replaced] = [undefined, false, location.hash, []];
    let link: Link | undefined;
    try {
      link = await this.linkOf(hash, keepLanguage);
      if (ticket !== this.overtaken) return;
      this.embedded.value = link.params.embed !== undefined && link.params.embed !== '0';
      session.follow(link);
      const { id } = session.current.peek().page;
      if (session.drafts.of(id).in?.text === this.refusedInput) session.drafts.set(id, { in: undefined });
    } catch (thrown) {
      const error = asInputError(thrown);
      if (ticket === this.overtaken)
        this.fallBack(link ? session.routeOf(link) : splitAddress(hash).route, link?.params.in, error);
    }
  }

  /** Shows the page that a refused link names as it was, with the link's input to mend. */
  private fallBack(route: string, input: string | undefined, error: InputError): void {
    const { session } = this;
    const isKnown = session.routes.some(({ id }) => id === route);
    session.resume(isKnown ? route : session.current.peek().page.id, 'none');
    const { id } = session.current.peek().page;
    const typed = session.drafts.of(id).in?.text;
    if (isKnown && input && (typed === undefined || typed === this.refusedInput)) {
      session.drafts.refuse(id, 'in', { text: input });
      this.refusedInput = input;
    }
    session.send({ type: 'notice', notice: { content: error, lead: 'link-refused' } });
  }

  private write(delay = 0): void {
    const wait = Math.max(delay, this.throttle.wait(this.pushDue));
    clearTimeout(this.timer);
    this.timer = wait > 0 ? setTimeout(() => this.write(), wait + 1) : undefined;
    // An address that has changed under us is about to be read, and must not be written over.
    if (this.timer || location.hash !== this.known) return;
    const [hash, push] = [this.hash(), this.pushDue];
    this.pushDue = false;
    if (hash === location.hash) return;
    this.throttle.updated();
    this.replaced = [location.hash, ...this.replaced.slice(0, 3)];
    // The whole address, because in a frame a bare hash may resolve against the parent's.
    const address = location.href.replace(/#.*|$/s, () => hash);
    try {
      history[push ? 'pushState' : 'replaceState']('leitai', '', address);
    } catch {
      location[push ? 'assign' : 'replace'](address);
    }
    this.known = location.hash;
  }

  /** Stores the pending address, so that a reload does not lose it. */
  private keepUnwritten(): void {
    const hashes = this.timer || this.replaced.length ? [this.hash(), location.hash, ...this.replaced] : [];
    remember('sessionStorage', 'unwritten', hashes.join('\n'));
  }
}

function unwrittenHash(): string | undefined {
  const [unwritten, ...written] = recall('sessionStorage', 'unwritten')?.split('\n') ?? [];
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'reload' && written.includes(location.hash) ? unwritten : undefined;
}
