import type { Tape } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import { clamp, range } from '../../ui/numbers.ts';
import { legible, SMALLEST_TEXT, tapeLayout } from './layout.ts';
import type { Pose } from './pose.ts';

/** In ems: the caption above the tape, the tape with its index, and Ming's output below. */
export const TAPE_ROWS = { caption: 1.8, input: 3.3, output: 1.6 };
const LABEL_WIDTH = 3.3;

/** Each character is placed by itself, so that the cuts fall between them in any font. */
function Letters({ text, cell, y, class: name = '' }: { text: string; cell: number; y: number; class?: string }) {
  const positions = range(1, text.length).map((i) => ((i - 0.5) * cell).toFixed(1));
  return (
    <text class={`middle letters ${name}`} x={positions.join(' ')} y={y} font-size={1.4 * cell}>
      {text}
    </text>
  );
}

interface TapeProps {
  tape: Tape;
  at: number;
  pose: Pose;
  /** How the latest cut was made. Without a caption, that piece is not highlighted. */
  caption: string | undefined;
  /** Whether there is room to write the caption, and the output. */
  hasCaption: boolean;
  hasOutput: boolean;
  width: number;
  em: number;
}

/** The input, cut as far as turn `at` and run together from there. */
export function InputTape({ tape, at, pose, caption, hasCaption, hasOutput, width, em }: TapeProps) {
  const room = width - LABEL_WIDTH * em;
  // A short input is drawn larger. The sample, cut to its end, takes 42 cells.
  const wanted = Math.min(42, 1.35 * (tape.index + tape.rest.length));
  const cell = Math.max(room / 90, clamp(room / wanted, 0.68 * em, 1.05 * em));
  const columns = room / cell - 0.2;
  const { pieces, rest, pointer } = tapeLayout(tape, at, pose.parted, columns);
  const [tall, below] = [1.9 * em, TAPE_ROWS.input * em];
  const latest = tape.pieces.at(-1)?.length ?? 0;
  const isCut = pose.parted > 0;
  const fitting = Math.floor(columns - rest + 0.01);
  const uncut = tape.rest.length > fitting ? `${tape.rest.slice(0, Math.max(0, fitting - 1))}…` : tape.rest;
  // The caption shrinks, but is never cut short: its end is the line of code.
  const words = hasCaption && caption && legible(caption, 0.95 * em, width);
  // His gesture is printed when it is shown.
  const printed = pose.shown > 0.5 ? tape.output : tape.earlierOutput;
  const output = printed.length > columns ? `…${printed.slice(1 - Math.floor(columns))}` : printed;
  const label = (name: 'tape-input' | 'tape-output', y: number) => (
    <text class="quiet centred" y={y} font-size={Math.max(SMALLEST_TEXT, 0.85 * em)}>
      {t(name)}
    </text>
  );
  return (
    <>
      {words && (
        <text x={clamp(width - words.width, 0, LABEL_WIDTH * em)} y={-0.45 * em} font-size={words.size}>
          {caption}
        </text>
      )}
      {label('tape-input', tall / 2)}
      {hasOutput && label('tape-output', below + 0.75 * em)}
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: it only clips; the drawing round it has the label. */}
      <svg x={LABEL_WIDTH * em - 2} y="-2" width={room + 2} height={below + TAPE_ROWS.output * em}>
        <g class="first" transform="translate(2 2)">
          <g class="uncut" transform={`translate(${rest * cell})`}>
            <rect width={uncut.length * cell} height={tall} />
            <Letters text={uncut} cell={cell} y={tall / 2} />
          </g>
          {pieces.map(({ gesture, turn, start }) => {
            const isLatest = turn === at;
            const isLoose = isCut || !isLatest;
            const marked = Math.round(1 + (gesture.length - 1) * pose.counted);
            const box = { height: tall, rx: isLoose ? 0.35 * em : 0 };
            return (
              <g key={at - turn} class={isLoose ? 'piece' : 'uncut'} transform={`translate(${start * cell})`}>
                <rect width={gesture.length * cell} {...box} />
                {isLatest && caption && <rect class="marked" width={marked * cell} {...box} />}
                <Letters text={gesture} cell={cell} y={tall / 2} class={isLoose ? 'paint' : ''} />
                {(!isLatest || pose.parted === 1) && (
                  <text
                    class="quiet middle"
                    x={(gesture.length * cell) / 2}
                    y={tall + 0.65 * em}
                    font-size={Math.max(SMALLEST_TEXT, 0.75 * em)}
                  >
                    {turn}
                  </text>
                )}
              </g>
            );
          })}
          <g transform={`translate(${(pointer + 0.5) * cell} ${tall + 0.15 * em})`}>
            <path class="pointer" d={`M0 0l${0.35 * em} ${0.7 * em}h${-0.7 * em}z`} />
            <text class="bold centred" x={0.55 * em} y={0.55 * em} font-size={Math.max(SMALLEST_TEXT, 0.9 * em)}>
              i = {pose.parted < 0.5 ? tape.index - latest : tape.index}
            </text>
          </g>
          {hasOutput && (
            <g class="second">
              <Letters text={output} cell={cell} y={below + 0.75 * em} class="paint" />
            </g>
          )}
        </g>
      </svg>
    </>
  );
}
