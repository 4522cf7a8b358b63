// What a view can ask of the session on any page. Each page adds intents of its own.
import type { InputError } from '../../core/errors.ts';
import type { Draft } from '../../ui/Field.tsx';
import type { Label } from '../../ui/i18n/language.ts';
import type { Motion } from '../../ui/playback/playback.ts';
import type { Link } from '../links/link.ts';
import type { Edit } from '../storage/documents.ts';

/** A page's drafts, by name. An input's is the link parameter that it would become. */
export type Drafts = Readonly<Record<string, Draft | undefined>>;

export interface Notice {
  content: InputError;
  /** A sentence that goes before the content. */
  lead?: Label;
  /** A notice of success closes by itself. */
  mild?: boolean;
  /** A button in the notice. */
  action?: { label: Label; intent: SessionIntent } | undefined;
}

/** Share gives the link to what is on screen, unless it is handed another, with what to call it. */
export type DialogRequest = { name: 'keys' | 'licences' | 'hand-in' } | { name: 'share'; link?: Link; label?: Label };

/** The intents that every page answers. */
export type CommonIntent =
  | { type: 'text'; name: string; text: string; file?: string | undefined }
  | { type: 'rulesFile'; text: string }
  | { type: 'showInput' };

/** What Read, Play and Code answer too. */
export type RulesIntent = { type: 'rules'; link: string };

export type SessionIntent =
  | CommonIntent
  | { type: 'open'; link: Link; motion?: Motion | undefined }
  | { type: 'visit'; route: string }
  | { type: 'forgetPlaces'; routes: string[] }
  | { type: 'draft'; name: string; draft: Draft | undefined }
  | { type: 'discardDraft'; name: string }
  | { type: 'refuseFile'; error: InputError }
  | { type: 'undo' | 'redo' }
  | { type: 'edit'; edit: Edit; notice?: Label | undefined }
  | { type: 'present'; on: boolean }
  | { type: 'dialog'; dialog: DialogRequest | undefined }
  | { type: 'notice'; notice: Notice | undefined }
  | { type: 'save'; name: string; content: BlobPart }
  | { type: 'copy'; text: string };

/** Reports an intent. If it is refused, nothing has changed, and the result says why. */
export type Send<Intent = never> = (intent: Intent | SessionIntent) => InputError | undefined;
