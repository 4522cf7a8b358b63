// A recording beside its game's stage, which moves with the lines but keeps to the rules.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Source } from '../../runners/base/source.ts';
import { t } from '../../ui/i18n/language.ts';
import { clamp } from '../../ui/numbers.ts';
import { Playhead } from '../../ui/playback/playhead.ts';
import type { Game, Position } from '../game/game.ts';
import { viewOf } from '../game/position.ts';
import { LineByLine } from './LineByLine.tsx';
import type { Recording } from './recording.ts';
import { stepAt } from './timeline.ts';
import './recordedRun.css';

/** One line can make two steps: a pick and its reply. */
const LONGEST_GLIDE = 2;

interface RecordedRunProps {
  game: Game;
  /** The game on the program's input. */
  position: Position;
  /** One of the game's asks, so that the stage shows only what that needs. */
  focus: string | undefined;
  source: Omit<Source, 'game'>;
  recording: Recording;
  /** An index into the recording's lines. */
  at: number;
  onMove(at: number): void;
  /** The stage shows the step that this line is in, as it should end. */
  showsStep?: boolean | undefined;
}

/** A step is played once its last line has run, which is when the picture and the variables should agree. */
function stepsOver({ recording: { ends }, at, position, showsStep }: RecordedRunProps): number {
  if (!ends) return position.at;
  return clamp(showsStep ? stepAt(ends, at) : stepAt(ends, at + 1) - 1, 0, position.model.length);
}

export function RecordedRun(props: RecordedRunProps) {
  const { game, position, focus, source, recording, at, onMove } = props;
  const playhead = useMemo(() => new Playhead(), []);
  const reached = stepsOver(props);
  const drawn = useRef(reached);
  useLayoutEffect(() => {
    const from = Math.max(drawn.current, reached - LONGEST_GLIDE);
    if (from < reached) playhead.glide(from, reached, (step) => position.model.pace(step));
    else playhead.jump(reached);
    drawn.current = reached;
    return () => playhead.jump(reached);
  }, [reached]);
  const view = viewOf(
    game,
    { ...position, at: Math.min(playhead.step.value, reached) },
    { hidden: false, peeking: false, place: 'replay', question: { ask: focus, isOpen: false } },
  );
  return (
    <div class="recorded-run">
      <LineByLine
        {...{ source, at, onMove }}
        run={recording}
        snapshotAt={(index) => recording.snapshots[index]}
        marked={undefined}
        warning={at === recording.lines.length - 1 ? recording.fault : undefined}
      />
      <section class={`stage game-${game.id}`} aria-label={t('stage')}>
        <p class="soft">{t('record-by-rules')}</p>
        <game.Stage {...view} progress={playhead.progress} />
      </section>
    </div>
  );
}
