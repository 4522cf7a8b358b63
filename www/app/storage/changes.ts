// The differences between two states of a document. Saving, undoing and merging two tabs' work all go by them.

export interface FieldChange {
  path: string[];
  before: unknown;
  after: unknown;
}

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);

const fieldOf = (value: unknown, name: string): unknown =>
  hasFields(value) && Object.hasOwn(value, name) ? value[name] : undefined;

/** A text or an array changes as a whole. A field that is undefined is absent. */
export function changesBetween(before: unknown, after: unknown, path: string[] = []): FieldChange[] {
  if (before === after) return [];
  if (hasFields(before) && hasFields(after)) {
    const names = Object.keys({ ...before, ...after });
    return names.flatMap((name) => changesBetween(fieldOf(before, name), fieldOf(after, name), [...path, name]));
  }
  const isSameList = Array.isArray(before) && Array.isArray(after) && isSame({ ...before }, { ...after });
  return isSameList ? [] : [{ path, before, after }];
}

/** A part that is made, as the making of each of its fields. */
export const fieldByField = (change: FieldChange): FieldChange[] =>
  change.before === undefined && hasFields(change.after) ? changesBetween({}, change.after, change.path) : [change];

export const isSame = (a: unknown, b: unknown): boolean => !changesBetween(a, b).length;

/** Whether the field still holds what the change started from. */
export const fits = (value: unknown, { path, before }: FieldChange): boolean =>
  isSame(path.reduce(fieldOf, value), before);

export const reversed = ({ path, before, after }: FieldChange): FieldChange => ({ path, before: after, after: before });

function withChange(value: unknown, { path: [name, ...path], before, after }: FieldChange): unknown {
  // Two tabs have each made this part, and it takes the fields of both.
  if (name === undefined && before === undefined && hasFields(value) && hasFields(after))
    return withChanges(value, changesBetween({}, after));
  if (name === undefined) return after;
  if (!hasFields(value)) return value;
  const field = withChange(fieldOf(value, name), { path, before, after });
  const changed = { ...value, [name]: field };
  if (field === undefined) delete changed[name];
  return changed;
}

/** The parts that no change touches stay the same objects. */
export const withChanges = (value: unknown, changes: FieldChange[]): unknown => changes.reduce(withChange, value);
