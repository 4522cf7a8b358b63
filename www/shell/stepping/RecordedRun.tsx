// A recording beside its game's stage, which moves with the lines.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Source } from '../../runners/runner.ts';
import { attempt } from '../core/errors.ts';
import type { Audience, Game } from '../game/game.ts';
import { parsePosition, viewOf } from '../game/position.ts';
import { t } from '../i18n/language.ts';
import { Playhead } from '../playback/playhead.ts';
import { Alert } from '../ui/Text.tsx';
import type { Params } from '../url/params.ts';
import { isLive } from './follow.ts';
import { LineByLine } from './LineByLine.tsx';
import type { Recording } from './recording.ts';
import { stagePosition } from './timeline.ts';
import './recordedRun.css';

const AUDIENCE: Audience = { hidden: false, peeking: false, place: 'replay' };

interface RecordedRunProps {
  game: Game;
  params: Params;
  source: Omit<Source, 'game'>;
  recording: Recording;
  /** An index into its lines. */
  at: number;
  onMove(at: number): void;
}

export function RecordedRun({ game, params, source, recording, at, onMove }: RecordedRunProps) {
  const { value: position, error } = useMemo(
    () => attempt(() => parsePosition(game, params)),
    [game, JSON.stringify(params)],
  );
  const playhead = useMemo(() => new Playhead(), []);
  const reached = recording.ends ? stagePosition(recording.ends, at, isLive(game)) : 0;
  useLayoutEffect(() => playhead.jump(reached), [reached]);
  const shown = position && { ...position, at: Math.min(playhead.step.value, position.model.length) };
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
          <game.Stage {...viewOf(game, shown, AUDIENCE)} progress={playhead.progress} />
        </section>
      )}
    </div>
  );
}
