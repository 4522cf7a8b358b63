// A recording beside its game's stage, which moves with the lines but keeps to the rules.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Source } from '../../runners/runner.ts';
import { attempt } from '../core/errors.ts';
import type { Audience, Game } from '../game/game.ts';
import { parsePosition, viewOf } from '../game/position.ts';
import { t } from '../i18n/language.ts';
import { Playhead } from '../playback/playhead.ts';
import { Alert } from '../ui/Text.tsx';
import type { Params } from '../url/params.ts';
import { LineByLine } from './LineByLine.tsx';
import type { Recording } from './recording.ts';
import { stepAt } from './timeline.ts';
import './recordedRun.css';

/** One line can make two steps: a pick and its reply. */
const LONGEST_GLIDE = 2;

interface RecordedRunProps {
  game: Game;
  params: Params;
  /** One of the game's asks, so that the stage shows only what that needs. */
  focus: string | undefined;
  source: Omit<Source, 'game'>;
  recording: Recording;
  /** An index into its lines. */
  at: number;
  onMove(at: number): void;
}

export function RecordedRun({ game, params, focus, source, recording, at, onMove }: RecordedRunProps) {
  const { value: position, error } = useMemo(
    () => attempt(() => parsePosition(game, params)),
    [game, JSON.stringify(params)],
  );
  const playhead = useMemo(() => new Playhead(), []);
  // A step is played once its last line has run, which is when the picture and the variables should agree.
  const reached = Math.min(Math.max(0, stepAt(recording.ends ?? [], at + 1) - 1), position?.model.length ?? 0);
  const drawn = useRef(reached);
  useLayoutEffect(() => {
    const from = Math.max(drawn.current, reached - LONGEST_GLIDE);
    if (position && from < reached) playhead.glide(from, reached, (step) => position.model.pace(step));
    else playhead.jump(reached);
    drawn.current = reached;
    return () => playhead.jump(reached);
  }, [reached]);
  const shown = position && { ...position, at: Math.min(playhead.step.value, reached) };
  const audience: Audience = {
    hidden: false,
    peeking: false,
    place: 'replay',
    question: { ask: focus, isOpen: false },
  };
  return (
    <div class="recorded-run">
      <LineByLine
        {...{ source, at, onMove }}
        marked={undefined}
        warning={at === recording.lines.length - 1 ? recording.fault : undefined}
        run={recording}
        snapshotAt={(place) => recording.snapshots[place]}
      />
      <Alert error={error} />
      {shown && (
        <section class={`stage game-${game.id}`} aria-label={t('stage')}>
          <p class="soft">{t('record-by-rules')}</p>
          <game.Stage {...viewOf(game, shown, audience)} progress={playhead.progress} />
        </section>
      )}
    </div>
  );
}
