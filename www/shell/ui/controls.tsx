import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Note } from '../core/core.ts';
import type { Problem } from '../core/errors.ts';
import { explain, say, t } from '../i18n/language.ts';

const ICONS = {
  start: 'M6 5v14M19 5v14l-9-7z',
  back: 'M15 5l-7 7 7 7',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  forward: 'M9 5l7 7-7 7',
  end: 'M18 5v14M5 5v14l9-7z',
  earlier: 'M17 7l5 5-5 5-5-5zM7 7l-5 5 5 5',
  later: 'M7 7l5 5-5 5-5-5zM17 7l5 5-5 5',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  theme: 'M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z',
  help: 'M8 9a4 4 0 1 1 6 3.4c-1.3.8-2 1.3-2 2.6M12 19v.1',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  present: 'M3 4h18v12H3zM12 16v4M8 20h8',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  label: string;
  onClick?(): void;
  /** It stays focusable, so that the keyboard never loses its place. */
  disabled?: boolean | undefined;
  pressed?: boolean | undefined;
  primary?: boolean;
  icon?: IconName | undefined;
  class?: string;
}

/** Without `onClick` it submits its form. */
export function Button({ label, onClick, disabled, pressed, primary, icon, class: extra = '' }: ButtonProps) {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`${primary ? 'primary' : ''} ${extra}`}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={() => disabled || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

export function IconButton({ icon, label, onClick, disabled, class: extra = '' }: ButtonProps & { icon: IconName }) {
  return (
    <button
      type="button"
      class={`square ${extra}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick?.()}
    >
      <Icon name={icon} />
    </button>
  );
}

interface FieldProps<T> {
  label: string;
  bare?: boolean | undefined;
  onChange(value: T): void;
}

function Caption({ label, bare }: { label: string; bare?: boolean | undefined }) {
  return <span class={bare ? 'unseen' : undefined}>{label}</span>;
}

export function Select({
  value,
  options,
  onChange,
  ...caption
}: FieldProps<string> & { value: string; options: [string, string][] }) {
  return (
    <label class="field">
      <Caption {...caption} />
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check({ checked, onChange, ...caption }: FieldProps<boolean> & { checked: boolean }) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <Caption {...caption} />
    </label>
  );
}

/** Reports a number when it is finished. What is being typed is never overwritten by a redraw. */
export function NumberBox({
  value,
  min,
  max,
  onChange,
  ...caption
}: FieldProps<string> & { value: string; min: number; max: number }) {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.value = value;
  }, [value]);
  return (
    <label class="field number">
      <Caption {...caption} />
      <input ref={box} type="number" min={min} max={max} onChange={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

interface TextProps extends FieldProps<string> {
  value: string;
  /** Makes it a text area. */
  rows?: number;
  /** For data rather than prose. */
  code?: boolean;
  numeric?: boolean;
  placeholder?: string;
  invalid?: boolean;
}

export function TextBox({ value, rows, code, numeric, placeholder, invalid, onChange, ...caption }: TextProps) {
  const shared = {
    value,
    placeholder,
    class: code ? 'code' : undefined,
    spellcheck: false,
    autocomplete: 'off',
    'aria-invalid': invalid,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch below is its control.
    <label class={numeric ? 'field number' : 'field'}>
      <Caption {...caption} />
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input type="text" inputMode={numeric ? 'numeric' : undefined} {...shared} />
      )}
    </label>
  );
}

export function Form({
  onSubmit,
  class: extra,
  children,
}: {
  onSubmit(): void;
  class?: string;
  children: ComponentChildren;
}) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class={extra} onSubmit={submit} noValidate>
      {children}
    </form>
  );
}

export function Alert({ problem }: { problem: Problem | undefined }) {
  return problem ? (
    <p role="alert" class="problem">
      {explain(problem)}
    </p>
  ) : null;
}

export function Notes({ notes }: { notes: Note[] }) {
  return notes.length ? <p class="notes small">{notes.map((note) => say('note', note)).join(' ')}</p> : null;
}

interface TabsProps<T> {
  label: string;
  tabs: [T, string][];
  value: T;
  onChange(tab: T): void;
  children: ComponentChildren;
}

/** Every tab is a stop for the Tab key, because the arrow keys belong to the timeline. */
export function Tabs<T extends string>({ label, tabs, value, onChange, children }: TabsProps<T>) {
  return (
    <>
      <div role="tablist" aria-label={label}>
        {tabs.map(([tab, text]) => (
          <button
            key={tab}
            id={`tab-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === value}
            onClick={() => onChange(tab)}
          >
            {text}
          </button>
        ))}
      </div>
      <div key={value} role="tabpanel" class={`panel panel-${value}`} aria-labelledby={`tab-${value}`} tabIndex={0}>
        {children}
      </div>
    </>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-label={title} onClose={onClose}>
      <div class="row spread">
        <h2>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={() => element.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}

/** A text that may be longer than its box, which the keyboard can then scroll. */
export function Listing({ text, testId }: { text: string; testId?: string }) {
  return (
    <pre data-testid={testId} tabIndex={0}>
      {text}
    </pre>
  );
}
