import { useMemo } from 'preact/hooks';
import type { View } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import {
  back,
  forward,
  nearestMark,
  playing,
  SPEEDS,
  seek,
  speed,
  togglePlaying,
} from '../../shell/playback/playback.ts';
import type { Play } from '../../shell/session/session.ts';
import { Button, IconButton, Select } from '../../shell/ui/controls.tsx';

/** Marks closer than the track divided by this are drawn as one. */
const SLOTS = 80;

function Marks({ marks, length }: { marks: Uint32Array; length: number }) {
  return useMemo(() => {
    const slot = (mark = -length) => Math.floor((mark / length) * SLOTS);
    const apart = [...marks.filter((mark, i) => slot(mark) !== slot(marks[i - 1]))];
    return (
      <div class="marks" aria-hidden="true">
        {apart.map((mark) => (
          <i key={mark} style={{ left: `${(100 * mark) / length}%` }} onPointerDown={() => seek(mark)} />
        ))}
      </div>
    );
  }, [marks, length]);
}

export function Timeline({ play, view }: { play: Play; view: View }) {
  const { at, model } = play;
  const label = play.game.position(view);
  const jump = (direction: 1 | -1) => {
    const mark = view.concealed ? undefined : nearestMark(play, direction);
    return { disabled: mark === undefined, onClick: () => seek(mark ?? at) };
  };
  return (
    <section class="timeline" aria-label={t('timeline')}>
      <div class="transport">
        <IconButton icon="start" label={t('to-start')} disabled={at === 0} onClick={() => seek(0)} />
        <IconButton icon="back" label={t('step-back')} disabled={at === 0} onClick={back} />
        <Button
          primary
          class="play"
          icon={playing.value ? 'pause' : 'play'}
          label={t(playing.value ? 'pause' : 'play')}
          disabled={model.length === 0}
          onClick={togglePlaying}
        />
        <IconButton icon="forward" label={t('step-forward')} disabled={at === model.length} onClick={forward} />
        <IconButton icon="end" label={t('to-end')} disabled={at === model.length} onClick={() => seek(model.length)} />
      </div>
      <div class="scrubber">
        <input
          type="range"
          style={{ '--done': `${(100 * at) / Math.max(1, model.length)}%` }}
          aria-label={t('scrub')}
          aria-valuetext={label}
          min={0}
          max={model.length}
          value={at}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        {!view.concealed && <Marks marks={model.marks} length={model.length} />}
      </div>
      <strong data-testid="position">{label}</strong>
      <div class="jumps">
        <IconButton icon="earlier" label={t('mark-before')} {...jump(-1)} />
        <IconButton icon="later" label={t('mark-next')} {...jump(1)} />
      </div>
      <Select
        bare
        label={t('speed')}
        value={String(speed.value)}
        options={SPEEDS.map((times) => [String(times), `${times}×`])}
        onChange={(times) => (speed.value = Number(times))}
      />
    </section>
  );
}
