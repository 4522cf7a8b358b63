// The form controls. Each shows the value in use, or a draft that is marked as not in use.
import { useSignal } from '@preact/signals';
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { numberIn } from '../core/core.ts';
import { attempt, type InputError, isInputError } from '../core/errors.ts';
import { afterPress } from './clicks.ts';
import { explain, t } from './i18n/language.ts';
import { Translatable } from './Text.tsx';

/** Text that is in a box but not in use: not yet run, or refused. */
export interface Draft {
  /** Undefined if only a file was refused, or the text is too long for a box. */
  text: string | undefined;
  error?: InputError | undefined;
}

/** Counts the session's edits. An error was about the state before the latest one. */
export const Revision = createContext(0);

interface FieldProps<T> {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean | undefined;
  value: T;
  /** Returns an `InputError` to refuse it. */
  onCommit(value: T): unknown;
}

/** A draft lapses when the value changes under it. A refused one lapses at any edit, too. */
function useDraft<T>(value: T, onCommit: (value: T) => unknown) {
  const revision = useContext(Revision);
  const kept = useSignal<{ typed: T; over: T; revision: number; error?: InputError } | undefined>(undefined);
  const live = () => {
    const draft = kept.value;
    return draft?.over === value && (!draft.error || draft.revision === revision) ? draft : undefined;
  };
  const commit = (typed: T) => {
    const error = typed === value ? undefined : onCommit(typed);
    kept.value = isInputError(error) ? { typed, over: value, revision, error } : undefined;
  };
  return {
    draft: live(),
    commit,
    edit: (typed: T) => (kept.value = typed === value ? undefined : { typed, over: value, revision }),
    finish() {
      const draft = live();
      if (draft && !draft.error) commit(draft.typed);
    },
  };
}

function Caption({ label, bare }: { label: string; bare?: boolean | undefined }) {
  return <span class={bare ? 'unseen' : undefined}>{label}</span>;
}

/** An error on its own line, below its field. */
function FieldError({ error, inUse }: { error: InputError | undefined; inUse?: string | undefined }) {
  const line = useRef<HTMLParagraphElement>(null);
  const text = error && explain(error);
  useLayoutEffect(() => {
    line.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  if (!text) return null;
  return (
    <p ref={line} role="alert" class="error field-error">
      <Translatable text={inUse ? t('still-using', { error: text, value: inUse }) : text} />
    </p>
  );
}

export function Select<T extends string>({
  value,
  options,
  onCommit,
  ...caption
}: FieldProps<T> & { options: [T, string][] }) {
  const { draft, commit } = useDraft(value, onCommit);
  return (
    <>
      <label class="field">
        <Caption {...caption} />
        <select value={value} onChange={(event) => commit(event.currentTarget.value as T)}>
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      </label>
      <FieldError error={draft?.error} />
    </>
  );
}

export function Check({ value, onCommit, ...caption }: FieldProps<boolean>) {
  const { draft, commit } = useDraft(value, onCommit);
  return (
    <>
      <label class="check">
        <input type="checkbox" checked={value} onChange={(event) => commit(event.currentTarget.checked)} />
        <Caption {...caption} />
      </label>
      <FieldError error={draft?.error} />
    </>
  );
}

interface NumberProps extends Omit<FieldProps<number>, 'value'> {
  /** Undefined if no number is in use. */
  value: number | undefined;
  min: number;
  max: number;
  readOnly?: boolean;
  /** Tells whether the box holds a number that was refused. */
  onRefusal?(isRefused: boolean): unknown;
}

/** Commits on Enter, on leaving it and on its arrows. */
export function NumberField({ value, min, max, readOnly, onRefusal, onCommit, ...caption }: NumberProps) {
  const inUse = String(value ?? '');
  const { draft, edit, finish } = useDraft(inUse, (typed) => {
    const { value: number, error } = attempt(() => numberIn('', typed, min, max));
    return error ? { message: 'not-in-range', args: { label: caption.label, min, max } } : onCommit(number);
  });
  const isRefused = !!draft?.error;
  useLayoutEffect(() => void onRefusal?.(isRefused), [isRefused]);
  return (
    <>
      <label class="field number" data-hint={draft && !isRefused ? t('press-enter') : undefined}>
        <Caption {...caption} />
        <input
          type="number"
          class={draft ? 'draft' : undefined}
          min={min}
          max={max}
          value={draft?.typed ?? inUse}
          readOnly={readOnly}
          aria-invalid={isRefused}
          onInput={(event) => edit(event.currentTarget.value)}
          onChange={() => afterPress(finish)}
          onBlur={() => afterPress(finish)}
        />
      </label>
      <FieldError error={draft?.error} inUse={inUse} />
    </>
  );
}

interface TextProps extends FieldProps<string> {
  /** Makes it a text area. */
  rows?: number | undefined;
  /** For data rather than prose. */
  code?: boolean;
  numeric?: boolean;
  readOnly?: boolean;
  placeholder?: string | undefined;
}

/** A box whose draft is kept by its owner, and which `onType` tells of each key. */
export function DraftBox(
  props: Omit<TextProps, 'onCommit'> & { draft: Draft | undefined; onType(text: string): void },
) {
  const { value, draft, onType, rows, code, numeric, readOnly, placeholder, ...caption } = props;
  const shared = {
    value: draft?.text ?? value,
    placeholder,
    readOnly,
    class: `${code ? 'code' : ''} ${draft?.text === undefined ? '' : 'draft'}`,
    spellcheck: false,
    autocomplete: 'off',
    'aria-invalid': !!draft?.error,
    onInput: (event: { currentTarget: { value: string } }) => onType(event.currentTarget.value),
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: either branch below is its control. */}
      <label class={numeric ? 'field number' : 'field'}>
        <Caption {...caption} />
        {rows ? (
          <textarea rows={rows} {...shared} />
        ) : (
          <input type="text" inputMode={numeric ? 'decimal' : undefined} {...shared} />
        )}
      </label>
      <FieldError error={draft?.error} />
    </>
  );
}

/** Commits at each key. */
export function TextField({ onCommit, ...props }: TextProps) {
  const { draft, commit } = useDraft(props.value, onCommit);
  return <DraftBox {...props} draft={draft && { text: draft.typed, error: draft.error }} onType={commit} />;
}

/** Shows why `onSubmit` was refused, until the next try or the next edit. */
export function Form({
  onSubmit,
  about,
  class: extra,
  children,
}: {
  onSubmit(): unknown;
  /** The form's contents. An error is cleared once they change. */
  about?: string | undefined;
  class?: string;
  children: ComponentChildren;
}) {
  const revision = `${useContext(Revision)} ${about}`;
  const refused = useSignal<{ error: InputError; revision: string } | undefined>(undefined);
  const submit = async (event: Event) => {
    event.preventDefault();
    const error = await onSubmit();
    refused.value = isInputError(error) ? { error, revision } : undefined;
  };
  return (
    <form class={extra} onSubmit={submit} noValidate>
      {children}
      <FieldError error={refused.value?.revision === revision ? refused.value.error : undefined} />
    </form>
  );
}
