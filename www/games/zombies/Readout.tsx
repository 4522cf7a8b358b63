import type { CellState, Player } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import type { ZombiesFrame } from './frame.ts';
import { only, type StageView } from './pointer.ts';
import { nameOf } from './words.ts';

/** Who has a number or what picking it would do, and its total if those are shown. */
export function describeLine(frame: ZombiesFrame, number: number): string {
  const { owner, kills = 0, total } = frame.line(number);
  const state = owner ? t('line-taken', { number, player: nameOf(frame, owner) }) : t('line-kills', { number, kills });
  return total === undefined ? state : `${state} ${t('line-total', { total })}`;
}

export function describeState(frame: ZombiesFrame, state: CellState): string {
  const [kind, player] = state.split('-') as ['open' | 'out', undefined] | ['hit' | 'killed', Player];
  return player ? t(`state-${kind}`, { player: nameOf(frame, player) }) : t(`state-${kind}`);
}

/** What is under the pointer, or what the previewed number would do. */
export function Readout({ frame, pointer }: StageView) {
  const [number, address] = [pointer.number.value, pointer.cell.value];
  const [cell] = address ? frame.cells(only(address)) : [];
  const parts = [
    number && describeLine(frame, number),
    cell && t('cell-readout', { ...cell, state: describeState(frame, cell.state) }),
  ];
  return <p class="readout small">{parts.filter(Boolean).join(' ')}</p>;
}
