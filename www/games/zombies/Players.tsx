// The two players, their scores, what Billy says, and the shot in flight.

import { type Size, Token } from '../../ui/Drawing.tsx';
import { fitted } from '../../ui/fitted.ts';
import { t } from '../../ui/i18n/language.ts';
import { between, during, eased } from '../../ui/playback/easing.ts';
import { useCues } from '../../ui/sound/sound.ts';
import { cuesOf } from './cues.ts';
import type { ZombiesView } from './frame.ts';
import { Gunner } from './Gunner.tsx';
import { type Lattice, SCORE_NAME, type Stand } from './layout.ts';
import { COLUMN_WAVE, poseAt, ROW_WAVE, SPENT } from './pose.ts';
import { nameOf } from './words.ts';

interface Point {
  x: number;
  y: number;
}

/** A speech bubble whose tail is at the point given, and which opens to the left. */
function Speech({ words, x, y, size }: Point & { words: string; size: number }) {
  const width = fitted(words, size, Infinity).width + size;
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect class="plate" x={-width - 0.3 * size} y={-1.7 * size} width={width} height={1.7 * size} rx={0.6 * size} />
      <path class="paint" d={`M${-1.3 * size} 0L0 ${0.45 * size}L${-0.7 * size} 0z`} />
      <text class="paint bold middle" x={-width / 2 - 0.3 * size} y={-0.85 * size} font-size={size}>
        {words}
      </text>
    </g>
  );
}

/** A pick's kills pop up where its waves crossed, and then settle beside the score. */
function Kills({
  kills,
  from,
  to,
  em,
  progress,
}: {
  kills: number;
  from: Point | undefined;
  to: Point;
  em: number;
  progress: number;
}) {
  const [popped, settled] = [during(progress, SPENT - 0.04, SPENT + 0.04), eased(during(progress, 0.88, 1))];
  if (popped === 0) return null;
  const { x, y } = from ?? to;
  const scale = between(from ? 2.6 * popped + Math.sin(Math.PI * popped) : popped, 1, settled);
  return (
    <text
      class="kills paint haloed middle overlay"
      transform={`translate(${between(x, to.x, settled)} ${between(y, to.y, settled)}) scale(${scale})`}
      font-size={em}
    >
      +{kills}
    </text>
  );
}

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
  const { score, speech } = stand;
  const progress = playing.value;
  const [unit, isCard, hasFlourishes] = [stand.height / 100, place === 'card', place !== 'card' && place !== 'paper'];
  useCues(playing, cuesOf(frame), hasFlourishes);
  const digits = Math.min(score.height, (1.45 * score.width) / String(Math.max(...scores)).length);
  return (['first', 'second'] as const).map((player, i) => {
    if (isCard && !i) return null;
    const mirrored = (x: number) => (i ? width - x : x);
    const shot = last?.player === player ? last : undefined;
    const toCome = Math.round((shot?.kills ?? 0) * (1 - during(progress, COLUMN_WAVE, SPENT)));
    const pose = poseAt(player, frame, progress);
    const name = nameOf(frame, player);
    const flight = (x: number, y: number, lands: number) => {
      const part = during(progress, lands - 0.12, lands);
      const [fromX, fromY] = [mirrored(stand.x + 50 * unit), stand.y - 66 * unit];
      const at = { x: between(fromX, x, part), y: between(fromY, y, part) - 3 * em * part * (1 - part) };
      return part > 0 && part < 1 && <Token class="crest" first={!i} {...at} size={Math.max(em, 10 * unit)} />;
    };
    return (
      <g key={player} class={player}>
        <g transform={`translate(${mirrored(stand.x)} ${stand.y}) scale(${i ? -unit : unit} ${unit})`}>
          <Gunner isBilly={!!i} pose={pose} />
        </g>
        {!isCard && (
          <g transform={`translate(${mirrored(score.x)} ${score.y})`}>
            <rect
              class="plate"
              x={-score.width / 2}
              y={-score.height / 2 - 0.1 * em}
              width={score.width}
              height={score.height + SCORE_NAME * em}
              rx={(i ? 0.25 : 0.9) * em}
            />
            <text
              class="paint middle"
              y={score.height / 2 + 0.5 * em}
              font-size={fitted(name, em, score.width - 0.3 * em).size}
            >
              {name}
            </text>
            <text class="paint bold middle" font-size={digits} data-testid={i ? 'score-billy' : 'score-you'}>
              {(scores[i] ?? 0) - toCome}
            </text>
          </g>
        )}
        {hasFlourishes && pose.mood && (
          <Speech
            words={t(pose.mood === 'sulking' ? 'billy-sulks' : 'billy-laughs')}
            x={mirrored(speech.x)}
            y={speech.y}
            size={speech.size}
          />
        )}
        {hasFlourishes && shot && shot.kills > 0 && (
          <Kills
            kills={shot.kills}
            from={lattice && { x: lattice.x(shot.number), y: lattice.y(shot.number) }}
            to={{ x: mirrored(stand.gain.x), y: stand.gain.y }}
            em={Math.min(stand.gain.size, Math.max(12, digits / 2))}
            progress={progress}
          />
        )}
        {shot && lattice && flight(lattice.x(0), lattice.y(shot.number), ROW_WAVE)}
        {shot && lattice && flight(lattice.x(shot.number), lattice.y(0), COLUMN_WAVE)}
      </g>
    );
  });
}
