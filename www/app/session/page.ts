// What a page gives the session. Links, undo and coming back to a page then work for it.
import type { ComponentChildren } from 'preact';
import type { Label } from '../../ui/i18n/language.ts';
import type { Motion } from '../../ui/playback/playback.ts';
import type { Saved } from '../files/formats.ts';
import type { Dropped } from '../files/read.ts';
import type { Params } from '../links/params.ts';
import type { Edit, Revert } from '../storage/documents.ts';
import type { CommonIntent, DialogRequest, Drafts, Send } from './intents.ts';

/** The result of an intent. */
export interface Change<State> {
  state: State;
  /**
   * `display` only shows the same thing another way. `navigate` adds to the browser's history.
   * `edit` does too, and can be undone.
   */
  kind: 'display' | 'navigate' | 'edit';
  /** The drafts that it takes the place of. */
  replaces?: string[] | undefined;
  /** The text of a notice that offers to undo the change. */
  notice?: Label | undefined;
  /** What it does to documents. The session makes these changes, and can take them back. */
  edit?: Edit | undefined;
  /** Takes back a change that the page has made itself. */
  revert?: Revert | undefined;
  motion?: Motion | undefined;
}

export interface PageProps<State, Intent> {
  state: State;
  drafts: Drafts;
  presenting: boolean;
  /** The name of the dialog that is open. */
  dialog: DialogRequest['name'] | undefined;
  /** Where another page was left. */
  leftAt(route: string): Params;
  send: Send<Intent>;
  /** Calls the listener with every later state, even one that is never drawn. Returns a function that unsubscribes. */
  subscribe(listener: (state: State, motion: Motion | undefined) => void): () => void;
}

/** What the top bar knows of a page, which is not started until it is needed. */
export interface Route {
  /** As a link has it. */
  id: string;
  name: Label;
  shortName?: Label | undefined;
  /** For the pages that share a tab: that tab's route, and this page's name among them. */
  part?: { of: string; name: Label; shortName?: Label };
  /** For a page that has no tab in the top bar: the route whose tab stands for it, if any does. */
  under?: string;
  /** Whether it was left in the middle of something, so that the tab leads back here. */
  isMidway?(left: Params): boolean;
  start(): Page;
}

export type StartedPage = Route & Page;

export interface Page<State = unknown, Intent = unknown> {
  /** Throws if the parameters are bad. Parts of `previous`, its last state, may be reused. */
  open(params: Params, previous?: State): State;
  print(state: State): Params;
  /** Throws if the intent is refused, and returns nothing if it changes nothing. */
  update(state: State, intent: Intent | CommonIntent): Change<State> | undefined;

  /** Where its tab leads, if not simply to where it was left. */
  resume?(left: Params, isOnScreen: boolean): Params;
  /** The document in view, on a page that can show several. Undo acts on it alone, and leaves the view where it is. */
  documentOf?(state: State): string | undefined;
  /** Whether Undo is off, because it would change something that is out of sight. */
  holdsUndo?(state: State, drafts: Drafts): boolean;
  /** What Share's link holds, if not simply what the address does. */
  forSharing?(state: State): Params;
  /** Its state once Present has been switched on or off. */
  afterPresent?(state: State): State;
  /** The parameters that a saved file holds, if the file is this page's. */
  fromFile?(saved: Saved): Params | undefined;
  /** The same for a file that holds more than a link can: what to ask of the page once it is on screen. */
  intentFor?(saved: Saved): Intent | undefined;
  /** The same for a backup. Rejects if it is damaged. */
  intentForBackup?(file: File): Promise<Intent>;
  /** Handles dropped files, on a page that does not take them as an input. */
  receive?(files: Dropped[], state: State, send: Send<Intent>): Promise<void>;

  /** The test id of an element round the page and the one file input. */
  testId?: string;
  View(props: PageProps<State, Intent>): ComponentChildren;
  /** Its part of the Share dialog. */
  Share?(props: PageProps<State, Intent>): ComponentChildren;
}
