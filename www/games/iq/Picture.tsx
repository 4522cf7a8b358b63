import type { ReadonlySignal } from '@preact/signals';
import type { Size } from '../../ui/Drawing.tsx';
import { useCues } from '../../ui/sound/sound.ts';
import { cuesOf } from './cues.ts';
import type { IqFrame } from './frame.ts';
import { InputTape, TAPE_ROWS } from './InputTape.tsx';
import { CHILD, MARGIN, SMALLEST_EM } from './layout.ts';
import { againstHong } from './looks.tsx';
import { Players } from './Players.tsx';
import { poseAt } from './pose.ts';
import { type Captions, RunPicture } from './RunPicture.tsx';
import { Schoolyard } from './Schoolyard.tsx';

interface PictureProps {
  frame: IqFrame;
  progress: ReadonlySignal<number>;
  size: Size;
}

/** For the home page: the children in their yard, with no words. */
export function SmallPicture({ frame, progress, size: { width, height } }: PictureProps) {
  const scale = Math.min(height / (CHILD.height + 18), width / (CHILD.nearest + 2 * CHILD.behind));
  const [floor, child] = [
    height - 10 * scale,
    Math.min(width / 2 - CHILD.behind * scale, (CHILD.furthest / 2) * scale),
  ];
  return (
    <>
      <Schoolyard {...{ width, height, floor, scale }} />
      <g transform={`translate(${width / 2})`}>
        <Players
          turn={frame.runs[0].turn}
          pose={poseAt(progress.value, false)}
          appearances={againstHong('ming')}
          {...{ scale, floor, child }}
        />
      </g>
    </>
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
  const { runs, tape, isWaiting, isOnPaper } = frame;
  const { width, height } = size;
  useCues(progress, cuesOf(runs[0].turn, !!tape), !isOnPaper);
  // The words grow with the children on a large stage, and make way for them on a low one.
  const lines = (tape ? 16 : 9) + 2 * (runs.length - 1);
  const em = Math.max(
    SMALLEST_EM,
    Math.min(height / lines, Math.max(size.em, Math.min(width / 46, height / (tape ? 25 : 20)))),
  );
  const pose = poseAt(runs.some(({ turn }) => turn) ? progress.value : 1, !!tape);
  const hasOutput = wantsOutput && height > 19 * em && width > 24 * em;
  const hasCaption = cut !== undefined && height > 12 * em;
  const margin = isOnPaper ? 0 : Math.min(MARGIN * em, width / 80);
  const heading = (hasCaption ? TAPE_ROWS.caption : 0.4) * em;
  const tapeHeight = heading + (TAPE_ROWS.input + (hasOutput ? TAPE_ROWS.output + 0.2 : 0)) * em;
  const above = tape ? height - tapeHeight - margin : height;
  const isStacked = width < 36 * em;
  const lane = isStacked ? { width, height: above / runs.length } : { width: width / runs.length, height: above };
  // A small picture gives up some of its text's size to the children.
  const laneEm = Math.max(SMALLEST_EM, Math.min(em, lane.width / 26, lane.height / (runs.length > 1 ? 18 : 9)));
  return (
    <>
      {tape && !isOnPaper && <rect class="yard" y={above - 1} width={width} height={height - above + 1} />}
      {captions.map((words, i) => (
        <g key={i} transform={isStacked ? `translate(0 ${i * lane.height})` : `translate(${i * lane.width})`}>
          <RunPicture
            exchange={runs[i] ?? runs[0]}
            captions={words}
            pose={pose}
            size={{ ...lane, em: laneEm }}
            hasCards={isWaiting}
            hasScenery={!isOnPaper}
          />
        </g>
      ))}
      {runs.length > 1 && (
        <path
          class={isOnPaper ? 'grid' : 'divider'}
          d={isStacked ? `M0 ${above / 2}h${width}` : `M${width / 2} 0v${above}`}
        />
      )}
      {tape && !isOnPaper && (
        <rect class="sign" x={margin} y={above} width={width - 2 * margin} height={tapeHeight} rx={margin} />
      )}
      {tape && (
        <g transform={`translate(${2 * margin} ${above + heading})`}>
          <InputTape caption={cut} width={width - 4 * margin} {...{ tape, at, pose, hasCaption, hasOutput, em }} />
        </g>
      )}
    </>
  );
}
