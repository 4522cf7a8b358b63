// The last resort against a fixed opponent. It stays folded, since finding the way is the puzzle.
import { useSignal } from '@preact/signals';
import { type HousePlayer, wayToWin } from '../../../core/core.ts';
import { t } from '../../../ui/i18n/language.ts';
import { BOT_SEAT, type LadderMatch } from './match.ts';

interface WayProps {
  house: HousePlayer;
  opponent: string;
  ladder: LadderMatch[];
}

function Turns({ house, ladder }: WayProps) {
  const turns = wayToWin(
    house,
    ladder.map(({ record }) => ({ record, seat: BOT_SEAT })),
  );
  return (
    <table>
      <thead>
        <tr>
          {['turn', 'mine', 'theirs', 'their_last', 'return'].map((name) => (
            <th key={name}>
              <code>{name}</code>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {turns.map(({ turn, mine, theirs, theirLast = 'NONE', gesture, isChange }) => (
          <tr key={turn} data-change={isChange || undefined}>
            {[turn, mine, theirs, theirLast].map((value, column) => (
              <td key={column}>{value}</td>
            ))}
            <td>{isChange ? <b>★ {gesture}</b> : gesture}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function WayToWin(props: WayProps) {
  const isOpen = useSignal(false);
  return (
    <details
      class="way-to-win"
      data-testid="way-to-win"
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>{t('bot-way', { opponent: props.opponent })}</summary>
      {isOpen.value && <Turns {...props} />}
      <p class="small">{t('bot-way-how')}</p>
    </details>
  );
}
