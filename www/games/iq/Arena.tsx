import type { Exchange } from '../../core/core.ts';
import { type Size, Token } from '../../ui/Drawing.tsx';
import { fitted } from '../../ui/fitted.ts';
import { t } from '../../ui/i18n/language.ts';
import { clamp, range } from '../../ui/numbers.ts';
import { arenaLayout, CHILD, STATUS } from './layout.ts';
import { Players } from './Players.tsx';
import type { Pose } from './pose.ts';

/** The words of one run. */
export interface Captions {
  /** Which run it is, or which turn is asked about. */
  title: string | undefined;
  /** Why Ming showed what he did. An empty string still reserves the bubble's space. */
  remark: string | undefined;
  /** Whether the run is a program's. Its energy is then hidden, since a program prints none and may miscount it. */
  isProgram: boolean;
}

/** A name, and energy as pips and as a number, running inwards from `x`. */
function Status({
  isMing,
  name,
  energy: known,
  x,
  y,
  em,
}: {
  isMing: boolean;
  name: string;
  energy: number | undefined;
  x: number;
  y: number;
  em: number;
}) {
  const [inward, anchor] = isMing ? [1, ''] : [-1, 'end'];
  const energy = known ?? 0;
  return (
    <g transform={`translate(${x} ${y})`}>
      <text class={`paint bold ${anchor}`} y={em} font-size={1.05 * em}>
        {name}
      </text>
      <text class={`bold ${anchor}`} y={2.35 * em} font-size={0.95 * em}>
        {t('energy', { energy: String(known ?? '?').replace('-', '−') })}
      </text>
      {known !== undefined &&
        range(1, clamp(Math.abs(energy), 3, 4)).map((pip) => (
          <Token
            key={pip}
            first={!isMing}
            class={`pip ${pip <= energy ? 'paint' : ''} ${pip <= -energy ? 'owed' : ''}`}
            x={inward * (pip * 0.95 + 3.05) * em}
            y={0.65 * em}
            size={0.72 * em}
          />
        ))}
    </g>
  );
}

/** A gesture's name on a card, which is face down until it is half `shown`. */
function Card({ x, y, em, text, shown }: { x: number; y: number; em: number; text: string; shown: number }) {
  const isUp = shown > 0.5;
  return (
    <g transform={`translate(${x} ${y}) scale(1 ${Math.abs(2 * shown - 1)})`}>
      <rect
        class={isUp ? 'card-face' : 'paint'}
        x={-3.3 * em}
        y={-0.9 * em}
        width={6.6 * em}
        height={1.8 * em}
        rx={0.4 * em}
      />
      <text class={`bold middle ${isUp ? 'paint' : 'reversed'}`} font-size={1.15 * em}>
        {isUp ? text : '?'}
      </text>
    </g>
  );
}

/** A speech bubble whose tail is at `x`, within `half` of the middle. */
function SpeechBubble({ words, x, half, em }: { words: string; x: number; half: number; em: number }) {
  const { text, size, width } = fitted(words, em, 2 * half - 1.2 * em);
  const wide = width + 1.2 * em;
  const left = clamp(x - wide / 2, -half, half - wide);
  return (
    <>
      <path class="bubble" d={`M${x - 0.4 * em} ${1.5 * em}h${0.8 * em}L${x} ${2.1 * em}z`} />
      <rect class="bubble" x={left} width={wide} height={1.6 * em} rx={0.5 * em} />
      <text class="middle" x={left + wide / 2} y={0.8 * em} font-size={size}>
        {text}
      </text>
    </>
  );
}

interface ArenaProps {
  exchange: Exchange;
  captions: Captions;
  pose: Pose;
  size: Size;
  /** Without a turn, the cards lie face down if there is one to come. */
  hasCards: boolean;
}

/** One run: the children, their energies and their cards. */
export function Arena({ exchange: { turn, before, after }, captions, pose, size, hasCards }: ArenaProps) {
  const { width, em } = size;
  const title = captions.title === undefined ? undefined : fitted(captions.title, 1.05 * em, 0.94 * width);
  const remarkHeight = captions.remark === undefined ? 0 : 2 * em;
  const top = (title ? 1.7 * em : 0) + remarkHeight;
  const layout = arenaLayout({ ...size, height: size.height - top });
  const { isBeside, scale, floor, child, status } = layout;
  const energies = pose.flown < 1 ? before : after;
  const overhead = floor - CHILD.height * scale - remarkHeight;
  const statusTop = isBeside ? Math.max(0, floor - 55 * scale - 2.5 * em) : overhead - STATUS.height * em;
  return (
    <g transform={`translate(${width / 2})`}>
      {title && (
        <text class="bold middle" y={0.75 * em} font-size={title.size}>
          {title.text}
        </text>
      )}
      {captions.remark && (
        <g transform={`translate(0 ${top + overhead + 0.2 * em})`} opacity={turn ? pose.shown : 1}>
          <SpeechBubble words={captions.remark} x={-child} half={width / 2} em={em} />
        </g>
      )}
      <g transform={`translate(0 ${top})`}>
        <Players turn={turn} pose={pose} {...layout} />
        {(['ming', 'hong'] as const).map((who) => {
          const side = who === 'ming' ? -1 : 1;
          const [x, y] = isBeside
            ? [status - 3.35 * em, statusTop + 3.9 * em]
            : [Math.min(child, width / 2 - 3.4 * em), floor + 1.25 * em];
          return (
            <g key={who} class={side < 0 ? 'second' : 'first'}>
              <Status
                isMing={side < 0}
                name={t(who)}
                energy={captions.isProgram ? undefined : energies[who]}
                x={side * status}
                y={statusTop}
                em={em}
              />
              {(turn || hasCards) && (
                <Card x={side * x} y={y} em={em} text={turn?.[who] ?? ''} shown={turn ? pose.shown : 0} />
              )}
            </g>
          );
        })}
      </g>
    </g>
  );
}
