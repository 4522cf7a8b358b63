import type { ReadonlySignal } from '@preact/signals';
import type { Size } from '../../ui/Drawing.tsx';
import { Arena, type Captions } from './Arena.tsx';
import type { IqFrame } from './frame.ts';
import { InputTape, TAPE_ROWS } from './InputTape.tsx';
import { CHILD } from './layout.ts';
import { Players } from './Players.tsx';
import { poseAt } from './pose.ts';

interface PictureProps {
  frame: IqFrame;
  progress: ReadonlySignal<number>;
  size: Size;
}

/** For the home page: the children alone. */
export function SmallPicture({ frame, progress, size: { width, height } }: PictureProps) {
  const scale = Math.min(height / (CHILD.height + 10), width / (CHILD.nearest + 2 * CHILD.behind));
  const [floor, child] = [(height + (CHILD.height - 6) * scale) / 2, (CHILD.nearest / 2) * scale];
  return (
    <g transform={`translate(${width / 2})`}>
      <Players turn={frame.runs[0].turn} pose={poseAt(progress.value, false)} {...{ scale, floor, child }} />
    </g>
  );
}

interface Words {
  at: number;
  /** One for each run. */
  captions: Captions[];
  cut: string | undefined;
  wantsOutput: boolean;
}

/** Each run, side by side or one above the other, over the tape that they share. */
export function Picture({ frame, progress, size, at, captions, cut, wantsOutput }: PictureProps & Words) {
  const { runs, tape, isWaiting } = frame;
  const { width, height } = size;
  // The words grow with the children on a large stage, and make way for them on a low one.
  const lines = (tape ? 12 : 7) + 2 * (runs.length - 1);
  const em = Math.min(height / lines, Math.max(size.em, Math.min(width / 46, height / 19)));
  const pose = poseAt(runs.some(({ turn }) => turn) ? progress.value : 1, !!tape);
  const hasOutput = wantsOutput && height > 15 * em && width > 24 * em;
  const tapeHeight = tape ? (TAPE_ROWS.input + (hasOutput ? TAPE_ROWS.output : 0)) * em : 0;
  const above = height - tapeHeight - (tape ? (frame.isOnPaper ? 0.4 : TAPE_ROWS.caption) * em : 0);
  const isStacked = width < 28 * em;
  const gap = (runs.length - 1) * em;
  const lane = isStacked
    ? { width, height: (above - gap) / runs.length }
    : { width: (width - 2 * gap) / runs.length, height: above };
  // A low arena gives up some of its text's size to the children.
  const laneEm = Math.min(em, Math.max(0.8 * em, lane.height / (runs.length > 1 ? 16 : 8)));
  return (
    <>
      {gap > 0 && <path class="grid" d={isStacked ? `M0 ${above / 2}h${width}` : `M${width / 2} 0v${above}`} />}
      {captions.map((words, i) => (
        <g
          key={i}
          transform={isStacked ? `translate(0 ${i * (lane.height + gap)})` : `translate(${i * (lane.width + 2 * gap)})`}
        >
          <Arena
            exchange={runs[i] ?? runs[0]}
            captions={words}
            pose={pose}
            size={{ ...lane, em: laneEm }}
            hasCards={isWaiting}
          />
        </g>
      ))}
      {tape && (
        <g transform={`translate(0 ${height - tapeHeight})`}>
          <InputTape caption={cut} {...{ tape, at, pose, hasOutput, width, em }} />
        </g>
      )}
    </>
  );
}
