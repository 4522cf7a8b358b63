import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { computed, signal } from '@preact/signals';
import type { Message } from '../../core/core.ts';
import { embeddedText } from '../../core/embedded.ts';
import type { InputError } from '../../core/errors.ts';
import { setting } from '../../core/storage.ts';
import type { Messages } from '../../generated/messages.js';
import { type Locale, nearestLocale } from './locales.ts';

export { LOCALES, type Locale, nearestLocale } from './locales.ts';

export const chosenLocale = setting('language');
export const locale = computed(
  () => [chosenLocale.value, ...(globalThis.navigator?.languages ?? [])].map(nearestLocale).find(Boolean) ?? 'en',
);

const added = signal<Record<Locale, string>[]>([]);

/** For the sentences that come with a pack. */
export function addCatalogues(more: Record<Locale, string>): void {
  if (!added.peek().includes(more)) added.value = [...added.peek(), more];
}

const catalogue = computed(() => {
  const bundle = new FluentBundle(locale.value, { useIsolating: false });
  for (const more of added.value) bundle.addResource(new FluentResource(more[locale.value]));
  const sources: Record<string, string> = JSON.parse(embeddedText(`${locale.value}.json`));
  return { bundle, sources };
});

/** A screen shows few of a language's messages, so each is parsed when it is first asked for. */
function patternOf(id: string) {
  const { bundle, sources } = catalogue.value;
  if (!bundle.hasMessage(id) && Object.hasOwn(sources, id)) bundle.addResource(new FluentResource(sources[id] ?? ''));
  return bundle.getMessage(id)?.value;
}

export type Id = keyof Messages;
/** A message that takes no arguments. */
export type Label = { [K in Id]: [Messages[K]] extends [never] ? K : never }[Id];
type Args<K extends Id> = [Messages[K]] extends [never] ? [] : [Record<Messages[K], string | number>];

/** A whole number as it stands in an input: no thousands marks, and no formatter to wait for. */
class Figure extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

export function hasMessage(id: string): boolean {
  return patternOf(id) !== undefined;
}

/** For an id that the type checker cannot know. A miss is logged, which fails the browser tests. */
export function lookUp(id: string, fields: object = {}): string {
  const { bundle } = catalogue.value;
  const pattern = patternOf(id);
  const args: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(fields))
    args[name] = typeof value === 'number' ? new Figure(value) : value;
  const errors: Error[] = [];
  const text = pattern ? bundle.formatPattern(pattern, args, errors) : id;
  if (!pattern || errors.length) console.error(`message ${id}`, errors);
  return text;
}

export function t<K extends Id>(id: K, ...args: Args<K>): string {
  return lookUp(id, args[0]);
}

/** The members of `C` that lack a message, or a field that their message needs. */
type WithoutMessage<F extends string, C> = C extends { kind: infer K extends string }
  ? `${F}-${K}` extends infer I extends Id
    ? Exclude<Messages[I], keyof C>
    : K
  : C;

/** The message `<family>-<kind>` for something that the core reported. */
export function say<F extends string, C extends { kind: string }>(
  family: F,
  coded: C & ([WithoutMessage<F, C>] extends [never] ? unknown : never),
): string {
  return lookUp(`${family}-${coded.kind}`, coded);
}

export const inWords = ({ id, args }: Message): string => lookUp(id, Object.fromEntries(args));

export function explain(error: InputError): string {
  if (error.file) return t('in-file', { file: error.file, cause: explain({ ...error, file: undefined }) });
  if ('message' in error) return lookUp(error.message, error.args);
  const { line, column } = error;
  const cause = say('error', error.cause);
  if (line === undefined) return cause;
  return column === undefined ? t('at-line', { line, cause }) : t('at-column', { line, column, cause });
}

/** Sentences one after another. Chinese has no space between them. */
export function inSequence(sentences: (string | undefined | false)[]): string {
  return sentences.filter(Boolean).join(locale.value === 'en' ? ' ' : '');
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}
