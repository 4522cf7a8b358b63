// Sentences and listings.
import type { Note } from '../core/core.ts';
import type { InputError } from '../core/errors.ts';
import { explain, say } from './i18n/language.ts';

/**
 * A browser's translator swaps a text node for its own, and later changes go to the one that it threw away.
 * So the page as a whole is closed to it, and prose that is open to it is made afresh whenever it changes.
 */
export function Translatable({ text }: { text: string }) {
  return (
    <span key={text} translate>
      {text}
    </span>
  );
}

export function Alert({ error }: { error: InputError | undefined }) {
  return error ? (
    <p role="alert" class="error">
      <Translatable text={explain(error)} />
    </p>
  ) : null;
}

export function Notes({ notes }: { notes: Note[] }) {
  if (!notes.length) return null;
  return (
    <p class="notes small">
      <Translatable text={notes.map((note) => say('note', note)).join(' ')} />
    </p>
  );
}

/** A text that may be longer than its box, which the keyboard can then scroll. */
export function Listing({ text }: { text: string }) {
  return <pre tabIndex={0}>{text}</pre>;
}
