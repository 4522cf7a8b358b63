import { t } from '../../ui/i18n/language.ts';
import type { ZombiesView } from './frame.ts';
import { CANCEL, SMALL, SPLIT } from './limits.ts';
import { nameOf } from './words.ts';

/** The classes of a swatch, and what it stands for. */
type Entry = [string, string];

const PLAYERS = ['first', 'second'] as const;

function entriesOf({ frame }: ZombiesView): Entry[] {
  const { proof, tree, n, max, showsTotals } = frame;
  // The proof and the tree speak as the problem does, of you and Billy.
  const owners = PLAYERS.map((player): Entry => [`killed ${player}`, nameOf({ seat: 'you' }, player)]);
  if (tree) return [...owners, ['chosen', t('tree-chosen')]];
  if (proof && proof.step < SPLIT) return owners;
  if (proof && proof.step >= CANCEL) return [...owners, ['contested', t('proof-contested')]];
  if (proof) return (['row', 'column'] as const).map((side) => [`of-${side}`, t(`proof-of-${side}`)]);
  return [
    ['ramp', t('legend-zombies', { max })],
    [n > SMALL ? 'hit tinted' : 'hit', t('legend-hit')],
    ...PLAYERS.map((player): Entry => [`killed ${player}`, t('state-killed', { player: nameOf(frame, player) })]),
    ['out', t('state-out')],
    ...(showsTotals ? [['', t('legend-total')] satisfies Entry] : []),
  ];
}

export function Legend(view: ZombiesView) {
  return (
    <ul class="legend" aria-label={t('legend')}>
      {entriesOf(view).map(([look, meaning]) => (
        <li key={look}>
          {look && <i class={`swatch ${look}`} />} {meaning}
        </li>
      ))}
    </ul>
  );
}
