// The calls that are under way and their variables, with what the last line changed marked.
import type { ComponentChildren } from 'preact';
import type { Call, Group, Snapshot, Value, Variable } from '../../runners/base/snapshot.ts';
import { t } from '../../ui/i18n/language.ts';
import { Askable } from './Askable.tsx';
import type { Place, Trail } from './trail.ts';

/** Stands for an earlier value that is not known, so that nothing is marked. */
const SAME = Symbol();
/** A variable's value before the last line, or undefined if it did not exist. */
type Before = Value | undefined | typeof SAME;

/** Which part of which variable a value is, and what to call it. It is undefined where nothing can be asked. */
type Part = { trail: Trail; label: string; place: Place } | undefined;

/** A list longer than this shows a run of equal items at its end only once. */
const SHORT_LIST = 10;

const isGroup = (value: Before): value is Group => typeof value === 'object' && !!value && 'items' in value;
const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const sizeOf = ({ items, more = 0 }: Group): number => items.length + more;
const isTable = (value: Value): boolean =>
  isGroup(value) && !value.keys && isGroup(value.items[0]) && value.items.length > 1;

const asker = (part: Part) => part && (() => part.trail.askVariable(part.label, part.place));

/** A key that ends in a colon is a map's, and any other a field's. */
function itemOf(part: Part, { keys }: Group, index: number): Part {
  if (!part) return undefined;
  const key = keys?.[index] ?? `${index}:`;
  const label = part.label + (key.endsWith(':') ? `[${key.slice(0, -1)}]` : `.${key}`);
  return { ...part, label, place: { ...part.place, path: [...part.place.path, index] } };
}

function itemBefore(group: Group, before: Before, index: number): Before {
  if (before === SAME) return SAME;
  if (!isGroup(before)) return undefined;
  const key = group.keys?.[index];
  if (key !== undefined) return before.items[before.keys?.indexOf(key) ?? -1];
  // In a list that has grown or shrunk, an item that differs has moved there, and has not been changed.
  const hasMoved = sizeOf(group) !== sizeOf(before) && !isEqual(group.items[index], before.items[index]);
  return hasMoved ? undefined : before.items[index];
}

/** How many items to show. Contest arrays are mostly unused, so a repeated tail is cut off. */
function shownCount(group: Group, before: Before): number {
  const { items, keys, more } = group;
  let count = items.length;
  const isUntouched = (index: number) => !isGroup(before) || isEqual(before.items[index], items[index]);
  if (keys || (!more && count <= SHORT_LIST)) return count;
  while (
    count > 2 &&
    isEqual(items[count - 1], items[count - 3]) &&
    isEqual(items[count - 1], items[count - 2]) &&
    isUntouched(count - 1)
  )
    count--;
  return count;
}

function GroupText({ group, before, part }: { group: Group; before: Before; part: Part }) {
  const { around, items, keys } = group;
  const count = shownCount(group, before);
  const [size, hasRows] = [sizeOf(group), isTable(group)];
  const hasShrunk = isGroup(before) && sizeOf(before) > size;
  const shown: ComponentChildren[] = items.slice(0, count).map((item, i) => (
    <span key={i} class={hasRows ? 'table-row' : 'item'}>
      {keys && <span class="soft">{keys[i]} </span>}
      <ValueText value={item} before={itemBefore(group, before, i)} part={itemOf(part, group, i)} />
      {i < size - 1 && ','}
    </span>
  ));
  if (count < size) shown.push(<span class="soft">{t('lines-items', { count: size })}</span>);
  return (
    <>
      {around[0]}
      {shown.map((item, i) => [i > 0 && !hasRows && ' ', item])}
      {hasShrunk || (before === undefined && !items.length) ? <mark>{around[1]}</mark> : around[1]}
    </>
  );
}

function leafText(value: Exclude<Value, Group>, before: Before): ComponentChildren {
  if (value === null) return <abbr title={t('lines-unset')}>?</abbr>;
  if (typeof value !== 'string') return <i class="soft">{t('lines-hidden', { type: value.hidden || 'none' })}</i>;
  if (before === SAME || before === value) return value;
  return <mark>{typeof before === 'string' ? `${before} → ${value}` : value}</mark>;
}

function ValueText({ value, before, part }: { value: Value; before: Before; part: Part }) {
  if (isGroup(value)) return <GroupText group={value} before={before} part={part} />;
  return (
    <Askable onAsk={asker(part)} name={part?.label}>
      {leafText(value, before)}
    </Askable>
  );
}

function CallHeading({ call, isInnermost }: { call: Call; isInnermost: boolean }) {
  const { name, line, depth } = call;
  if (!depth) return <h3>{t('lines-globals')}</h3>;
  return <h3>{isInnermost ? t('lines-in', { name }) : t('lines-caller', { name, line })}</h3>;
}

interface VariableListProps {
  call: Call;
  before(variable: Variable): Before;
  trail: Trail | undefined;
}

/** Tables come last, so that they push nothing out of sight. */
function VariableList({ call: { variables, depth }, before, trail }: VariableListProps) {
  const ordered = [...variables].sort((a, b) => Number(isTable(a[1])) - Number(isTable(b[1])));
  return ordered.map((variable) => {
    const [name, value, declared] = variable;
    const part = trail && { trail, label: name, place: { depth, name, declared, path: [] } };
    const isCovered = variables.slice(variables.indexOf(variable) + 1).some(([other]) => other === name);
    return (
      <code key={`${name} ${declared}`} data-name={name} class={isCovered ? 'soft' : undefined}>
        <b>
          <Askable onAsk={isGroup(value) ? asker(part) : undefined}>{name}</Askable>
        </b>{' '}
        <ValueText value={value} before={before(variable)} part={part} />{' '}
        {isCovered && <i>{t('lines-covered', { name })} </i>}
      </code>
    );
  });
}

interface VariablesProps {
  snapshot: Snapshot;
  previous: Snapshot | null | undefined;
  /** With a trail each value can be asked about, and the output is shown apart. */
  trail?: Trail | undefined;
}

export function Variables({ snapshot, previous, trail }: VariablesProps) {
  const { calls, printed } = snapshot;
  const hasUnset = JSON.stringify(calls)
    .replace(/"(\\.|[^"\\])*"/g, '')
    .includes('null');
  return (
    <>
      {calls.map((call, index) => {
        const earlier = previous?.calls.find(({ depth, name }) => depth === call.depth && name === call.name);
        const skipped = (calls[index - 1]?.depth ?? 0) - call.depth - 1;
        const before = ([name, , declared]: Variable) =>
          earlier || (previous && !index)
            ? earlier?.variables.find((variable) => variable[0] === name && variable[2] === declared)?.[1]
            : SAME;
        if (!call.depth && !call.variables.length) return null;
        return (
          <div key={call.depth} class="call">
            {skipped > 0 && <p class="soft">{t('lines-more-calls', { count: skipped })}</p>}
            {calls.length > 1 && <CallHeading call={call} isInnermost={!index} />}
            <VariableList call={call} before={before} trail={trail} />
          </div>
        );
      })}
      {printed && !trail && (
        <div class="call">
          <h3>{t('lines-printed')}</h3>
          <samp>{printed === previous?.printed ? printed : <mark>{printed}</mark>}</samp>
        </div>
      )}
      {hasUnset && <p class="soft legend">? {t('lines-unset')}</p>}
    </>
  );
}
