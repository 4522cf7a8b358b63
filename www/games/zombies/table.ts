import { sample, Table } from '../../shell/core/core.ts';
import type { Params } from '../../shell/url/link.ts';

/** The board that a link names. */
export function openTable({ in: text, n, seed = '1', kind = 'uniform', edits = '' }: Params): Table {
  if (text === undefined && n !== undefined) return Table.generated(kind, n, seed, edits);
  return Table.fromText(text ?? sample('zombies'), edits);
}
