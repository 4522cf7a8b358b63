// The two players, their scores and the shot in flight.

import { type Size, Token } from '../../ui/Drawing.tsx';
import { between, during } from '../../ui/playback/easing.ts';
import type { ZombiesView } from './frame.ts';
import { Gunner } from './Gunner.tsx';
import type { Lattice, Stand } from './layout.ts';
import { COLUMN_WAVE, poseAt, ROW_WAVE, SPENT } from './pose.ts';
import { nameOf } from './words.ts';

interface PlayersProps {
  view: ZombiesView;
  size: Size;
  stand: Stand;
  /** Where shots land, on a small board. */
  lattice?: Lattice;
}

export function Players({
  view: { frame, place, progress: playing },
  size: { width, em },
  stand,
  lattice,
}: PlayersProps) {
  const { last, scores } = frame;
  const progress = playing.value;
  const [unit, isCard] = [stand.height / 100, place === 'card'];
  const digits = Math.min(stand.score.height, (1.6 * stand.score.width) / String(Math.max(...scores)).length);
  return (['first', 'second'] as const).map((player, i) => {
    if (isCard && !i) return null;
    const mirrored = (x: number) => (i ? width - x : x);
    const shot = last?.player === player ? last : undefined;
    const toCome = Math.round((shot?.kills ?? 0) * (1 - during(progress, COLUMN_WAVE, SPENT)));
    const flight = (x: number, y: number, lands: number) => {
      const part = during(progress, lands - 0.12, lands);
      const [fromX, fromY] = [mirrored(stand.x + 50 * unit), stand.y - 66 * unit];
      const at = { x: between(fromX, x, part), y: between(fromY, y, part) - 3 * em * part * (1 - part) };
      return part > 0 && part < 1 && <Token class="paint ringed" first={!i} {...at} size={1.2 * em} />;
    };
    return (
      <g key={player} class={player}>
        <g transform={`translate(${mirrored(stand.x)} ${stand.y}) scale(${i ? -unit : unit} ${unit})`}>
          <Gunner isBilly={!!i} pose={poseAt(player, frame, progress)} />
        </g>
        {!isCard && (
          <g transform={`translate(${mirrored(stand.score.x)} ${stand.score.y})`}>
            <text class="paint middle" y={stand.score.height / 2 + 0.55 * em} font-size={em}>
              {nameOf(frame, player)}
            </text>
            <text class="paint bold middle" font-size={digits} data-testid={i ? 'score-billy' : 'score-you'}>
              {(scores[i] ?? 0) - toCome}
            </text>
          </g>
        )}
        {shot && lattice && flight(lattice.x(0), lattice.y(shot.number), ROW_WAVE)}
        {shot && lattice && flight(lattice.x(shot.number), lattice.y(0), COLUMN_WAVE)}
      </g>
    );
  });
}
