// What is on screen, and the one way to change it. A state is opened before it replaces anything.
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { variantInFile } from '../../core/core.ts';
import { attempt, type InputError, refuse } from '../../core/errors.ts';
import type { Draft } from '../../ui/Field.tsx';
import type { Motion } from '../../ui/playback/playback.ts';
import type { Link } from '../links/link.ts';
import { currentLink } from '../links/moved.ts';
import { type Params, sameParams } from '../links/params.ts';
import { documents } from '../storage/documents.ts';
import { DraftStore } from './drafts.ts';
import type { DialogRequest, Notice, RulesIntent, SessionIntent } from './intents.ts';
import { copyNotice, saveNotice, UNDO } from './notices.ts';
import type { Change, Route, StartedPage } from './page.ts';
import { isLevel, sharedRules, takesOtherRules } from './sharedRules.ts';
import { StepStack, typingIn } from './undo.ts';

export interface Current {
  page: StartedPage;
  state: unknown;
  params: Params;
  /** How it goes into the browser's history. `none` is for a change that came from the history. */
  history: 'push' | 'replace' | 'none';
  motion?: Motion | undefined;
  /** Rises with each change, except one that only alters the display. */
  revision: number;
}

/** The browser, as far as the session needs it. */
export interface Browser {
  save(name: string, content: BlobPart): boolean;
  copy(text: string): Promise<boolean>;
  /** If the input is too large for an address and is not yet stored: resolves once a reload would find it. */
  store(params: Params): Promise<InputError | undefined> | undefined;
}

type Direction = 'undo' | 'redo';

const scopeOf = (page: StartedPage, state: unknown): string => `${page.id} ${page.documentOf?.(state) ?? ''}`;

export class Session {
  readonly presenting = signal(false);
  readonly dialog = signal<DialogRequest | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  readonly drafts = new DraftStore();
  /** Where each page was left, the latest last. */
  readonly left = new Map<string, { params: Params; state?: unknown }>();
  readonly canUndo = computed(() => this.canTravel('undo'));
  readonly canRedo = computed(() => this.canTravel('redo'));
  private readonly steps = { undo: new StepStack(), redo: new StepStack() };
  private readonly started = new Map<string, StartedPage>();
  private readonly shown: Signal<Current>;
  /** The intent that waits for its input to be stored, and whether it is being carried out now. */
  private waiting: { intent: unknown; isStored: boolean } | undefined;
  private hold: Promise<unknown> | undefined;

  constructor(
    readonly routes: Route[],
    private readonly browser: Browser,
  ) {
    const page = this.pageAt('');
    this.shown = signal({ page, state: page.open({}), params: {}, history: 'none', revision: 0 });
  }

  get current(): ReadonlySignal<Current> {
    return this.shown;
  }

  /** If the intent is refused, what is on screen stays, and the result says why. */
  readonly send = (intent: unknown): InputError | undefined => {
    if (this.hold) return void this.hold.then(() => this.send(intent));
    return batch(() => attempt(() => this.carryOut(intent as SessionIntent)).error);
  };

  /** Intents that are sent until then are carried out afterwards, in order. */
  holdUntil(ready: Promise<unknown>): void {
    this.hold = ready.then(() => (this.hold = undefined));
  }

  get ready(): Promise<unknown> | undefined {
    return this.hold;
  }

  /** Shows the link that the browser's own address holds. Throws if it is refused. */
  follow(given: Link): void {
    const link = currentLink(given);
    const page = this.pageAt(this.routeOf(link));
    const state = this.reopen(page, link.params);
    this.waiting = undefined;
    this.show(page, { state, kind: 'navigate' }, link === given ? 'none' : 'replace');
  }

  /** With no route, a link that says more than its language is the first game's. */
  routeOf({ route, params }: Link): string {
    if (route || Object.keys(params).every((key) => key === 'lang')) return route;
    return this.routes.find(({ part }) => part)?.part?.of ?? route;
  }

  /** Goes back to where a page was left; if that no longer opens, the page starts afresh. */
  resume(route: string, history: Current['history']): void {
    const page = this.pageAt(route);
    const left = this.left.get(page.id)?.params ?? {};
    const params = page.resume?.(left, page === this.shown.peek().page) ?? left;
    const state = attempt(() => this.reopen(page, params)).value ?? page.open({});
    this.show(page, { state, kind: 'navigate' }, history);
  }

  /** Starts it if need be. Throws if there is no such route. */
  pageAt(id: string): StartedPage {
    const route = this.routes.find((other) => other.id === id) ?? refuse('link-no-route', { text: id.slice(0, 32) });
    const page = this.started.get(id) ?? { ...route, ...route.start() };
    this.started.set(id, page);
    return page;
  }

  private carryOut(intent: SessionIntent): void {
    const { page, state } = this.shown.peek();
    switch (intent.type) {
      case 'open':
        this.open(intent);
        break;
      case 'visit':
        this.visit(intent.route, sharedRules(this.pageAt(intent.route), this.routes, this.left));
        break;
      case 'forgetPlaces':
        for (const route of intent.routes) this.left.delete(route);
        break;
      case 'rulesFile':
        this.useRulesFile(intent);
        break;
      case 'text':
        this.useText(intent);
        break;
      case 'refuseFile':
        this.refuseText('in', { text: undefined, error: intent.error });
        break;
      case 'draft':
        this.drafts.set(page.id, { [intent.name]: intent.draft });
        break;
      case 'discardDraft':
        this.apply(page, { state, kind: 'edit', replaces: [intent.name] }, intent);
        break;
      case 'undo':
      case 'redo':
        this.travel(intent.type);
        break;
      case 'edit':
        this.apply(page, { state, kind: 'edit', edit: intent.edit, notice: intent.notice }, intent);
        break;
      case 'present':
        this.present(intent.on);
        break;
      case 'dialog':
        this.dialog.value = intent.dialog;
        break;
      case 'notice':
        this.notice.value = intent.notice;
        break;
      case 'save':
        this.notice.value = saveNotice(intent, this.browser.save(intent.name, intent.content));
        break;
      case 'copy':
        void this.browser.copy(intent.text).then((copied) => (this.notice.value = copyNotice(copied)));
        break;
      default:
        this.apply(page, page.update(state, intent), intent);
    }
  }

  private reopen(page: StartedPage, params: Params): unknown {
    return page.open(params, this.left.get(page.id)?.state);
  }

  private open(intent: SessionIntent & { type: 'open' }): void {
    const [link, { motion }] = [currentLink(intent.link), intent];
    const page = this.pageAt(this.routeOf(link));
    this.apply(page, { state: this.reopen(page, link.params), kind: 'edit', replaces: ['in'], motion }, intent);
  }

  /** Goes back to where a page was left, and puts it under `rules` if they are given. */
  private visit(route: string, rules: string | undefined, notice?: Change<unknown>['notice']): void {
    if (rules && isLevel(this.left.get(route)?.params)) this.left.delete(route);
    this.resume(route, 'push');
    const { page, state, params } = this.shown.peek();
    if (rules === undefined || rules === (params.rules ?? '') || isLevel(params)) return;
    const intent: RulesIntent = { type: 'rules', link: rules };
    const change = page.update(state, intent);
    this.apply(page, change && { ...change, notice: change.notice ?? notice }, intent);
  }

  /** A file that the page on screen has no use for opens its own game. */
  private useRulesFile(intent: SessionIntent & { type: 'rulesFile' }): void {
    const { page, state } = this.shown.peek();
    const change = page.update(state, intent);
    if (change) this.apply(page, change, intent);
    else {
      const { game, rules } = variantInFile(intent.text);
      this.visit(page.part?.of === game && takesOtherRules(page) ? page.id : game, rules, 'rules-opened');
    }
  }

  private present(on: boolean): void {
    const { page, params } = this.shown.peek();
    this.presenting.value = on;
    // A link holds nothing that has been revealed, so opening it again hides it all.
    const state = this.reopen(page, params);
    this.show(page, { state: page.afterPresent?.(state) ?? state, kind: 'display' }, 'replace');
  }

  private useText(intent: SessionIntent & { type: 'text' }): void {
    const { page, state } = this.shown.peek();
    const { name, text, file } = intent;
    const { value: change, error } = attempt(() => page.update(state, intent));
    if (error) {
      this.refuseText(name, { text, error: { ...error, file } });
      throw error;
    }
    this.apply(page, change && { ...change, replaces: [name] }, intent);
  }

  /** Shows the error beside its box, or in a notice on a page that has none. */
  private refuseText(name: string, draft: Draft): void {
    const { page, state } = this.shown.peek();
    const change = page.update(state, { type: 'showInput' });
    if (change) {
      this.drafts.refuse(page.id, name, draft);
      this.show(page, change, 'replace');
    } else if (draft.error) this.notice.value = { content: draft.error };
  }

  private apply(page: StartedPage, change: Change<unknown> | undefined, intent: unknown): void {
    if (change?.kind === 'edit') this.edit(page, change, intent);
    else if (change) this.show(page, change, change.kind === 'display' ? 'replace' : 'push');
  }

  private edit(page: StartedPage, change: Change<unknown>, intent: unknown): void {
    const { state, edit = [] } = change;
    const isDocument = page.documentOf?.(state) !== undefined;
    if (!isDocument && this.waitsForStorage(page.print(state), intent)) return;

    if (edit.length) documents.askToKeep();
    const reverts = [change.revert ?? [], edit.length ? documents.apply(edit) : []].flat();
    const [before, params] = [this.left.get(page.id)?.params ?? {}, page.print(state)];
    const drafts = this.drafts.afterEdit(page.id, change.replaces ?? [], params);
    const lostDraft = Object.keys(drafts).length > 0;
    const isEdit = lostDraft || reverts.length > 0 || (!isDocument && !sameParams(before, params));
    if (isEdit) {
      // A change that is announced is offered for undoing by itself.
      const typing = change.notice ? undefined : typingIn(edit);
      const step = { scope: scopeOf(page, state), drafts, reverts, typing };
      this.steps.undo.push({ ...step, params: isDocument ? undefined : before });
      this.steps.redo.clear(step.scope);
    }
    const shown = this.shown.peek();
    const staysPut = edit.length > 0 && scopeOf(shown.page, shown.state) === scopeOf(page, state);
    this.show(page, change, staysPut ? 'replace' : 'push');
    const message = change.notice ?? (lostDraft ? 'draft-replaced' : undefined);
    const action = this.canUndo.peek() ? UNDO : undefined;
    if (message && isEdit) this.notice.value = { content: { message }, mild: true, action };
  }

  /** A large input is stored before it is shown, so that no reload can lose what the user has seen. */
  private waitsForStorage(params: Params, intent: unknown): boolean {
    const isStored = this.waiting?.intent === intent && this.waiting?.isStored;
    const storing = isStored ? undefined : this.browser.store(params);
    if (!storing) {
      if (params.in !== this.shown.peek().params.in) this.waiting = undefined;
      return false;
    }
    const waiting = { intent, isStored: false };
    const { page } = this.shown.peek();
    this.waiting = waiting;
    void storing.then((error) => {
      if (this.waiting !== waiting || this.shown.peek().page !== page) return;
      waiting.isStored = true;
      this.send(intent);
      if (error) this.notice.value = { content: error };
    });
    return true;
  }

  private canTravel(direction: Direction): boolean {
    const { page, state } = this.shown.value;
    const isHeld = this.presenting.value || page.holdsUndo?.(state, this.drafts.of(page.id));
    return !isHeld && this.steps[direction].has(scopeOf(page, state));
  }

  /** Undoes or redoes a step, and keeps the way back. A step that another tab has overtaken is dropped. */
  private travel(direction: Direction): void {
    const { page, state, params } = this.shown.peek();
    const step = this.canTravel(direction) && this.steps[direction].pop(scopeOf(page, state));
    if (!step) return;
    const { value: reverts, error } = attempt(() => step.reverts.map((revert) => revert()).reverse());
    if (error) {
      this.notice.value = { content: error };
      return;
    }
    const typed = this.drafts.of(page.id);
    const drafts = Object.fromEntries(Object.keys(step.drafts).map((name) => [name, typed[name]]));
    const back = { scope: step.scope, params: step.params && params, drafts, reverts };
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push(back);
    this.drafts.set(page.id, step.drafts);
    const next = step.params ? this.reopen(page, step.params) : state;
    this.show(page, { state: next, kind: 'edit' }, step.params ? 'push' : 'replace');
  }

  private show(page: StartedPage, { state, kind, motion }: Change<unknown>, history: Current['history']): void {
    const params = page.print(state);
    const revision = this.shown.peek().revision + Number(kind !== 'display');
    // An open notice was about the previous state.
    if (kind !== 'display') this.notice.value = undefined;
    this.left.delete(page.id);
    this.left.set(page.id, { params, state });
    this.shown.value = { page, state, params, history, motion, revision };
  }
}
