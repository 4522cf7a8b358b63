// Moving through a run, by buttons and by keys.
import { useMemo } from 'preact/hooks';
import type { Notice, Send } from '../../app/session/intents.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { NEXT, PREVIOUS, type Shortcut } from '../../ui/keys.ts';
import { SPEEDS } from '../../ui/playback/playback.ts';
import { Translatable } from '../../ui/Text.tsx';
import type { PlayIntent } from '../play/state.ts';
import { Scrubber } from './Scrubber.tsx';

export interface TimelineState {
  at: number;
  length: number;
  counter: string;
  marks: Uint32Array;
  awaitsFirstMove: boolean;
}

export interface Transport extends TimelineState {
  playing: boolean;
  speed: number;
  togglePlaying(): void;
  setSpeed(times: number): void;
  send: Send<PlayIntent>;
}

/** Marks closer than the track divided by this are drawn as one. */
const SLOTS = 80;

export const YOUR_MOVE: Notice = { content: { message: 'your-move' }, mild: true };

/** The next mark, or with -1 the one before. */
function nearestMark({ marks, at }: Transport, direction: 1 | -1): number | undefined {
  const after = marks.findIndex((mark) => (direction > 0 ? mark > at : mark >= at));
  return direction > 0 ? marks[after] : marks[(after < 0 ? marks.length : after) - 1];
}

function seek({ send }: Transport, to: number | undefined): void {
  if (to !== undefined) send({ type: 'seek', to });
}

export function timelineShortcuts(transport: Transport): Shortcut[] {
  const { speed, send } = transport;
  const changeSpeed = (by: number) => transport.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  return [
    {
      keys: NEXT,
      label: 'step-forward',
      run: () => send(transport.awaitsFirstMove ? { type: 'notice', notice: YOUR_MOVE } : { type: 'forward' }),
    },
    { keys: PREVIOUS, label: 'step-back', run: () => send({ type: 'back' }) },
    { keys: [' ', 'K'], label: 'key-play', run: transport.togglePlaying },
    { keys: ['Home'], label: 'to-start', run: () => seek(transport, 0) },
    { keys: ['End'], label: 'to-end', run: () => seek(transport, transport.length) },
    { keys: [']', 'N'], label: 'mark-next', run: () => seek(transport, nearestMark(transport, 1)) },
    { keys: ['['], label: 'mark-before', run: () => seek(transport, nearestMark(transport, -1)) },
    { keys: ['+', '='], label: 'key-faster', run: () => changeSpeed(1) },
    { keys: ['-'], label: 'key-slower', run: () => changeSpeed(-1) },
    // A clicker's third button sends a full stop or B.
    { keys: ['R', '.', 'B'], label: 'key-reveal', run: () => send({ type: 'toggleReveal' }) },
  ];
}

function Marks(transport: Transport) {
  const { marks, length } = transport;
  return useMemo(() => {
    const slot = (mark = -length) => Math.floor((mark / length) * SLOTS);
    const apart = [...marks.filter((mark, i) => slot(mark) !== slot(marks[i - 1]))];
    return (
      <div class="marks" aria-hidden="true">
        {apart.map((mark) => (
          <i key={mark} style={{ left: `${(100 * mark) / length}%` }} onPointerDown={() => seek(transport, mark)} />
        ))}
      </div>
    );
  }, [marks, length]);
}

export function Timeline(transport: Transport) {
  const { at, length, counter, playing, send } = transport;
  const goTo = (to: number | undefined) => ({
    disabled: to === undefined || to === at,
    onClick: () => seek(transport, to),
  });
  return (
    <section class="timeline" aria-label={t('timeline')}>
      <div class="transport">
        <IconButton icon="start" label={t('to-start')} {...goTo(0)} />
        <IconButton icon="back" label={t('step-back')} disabled={at === 0} onClick={() => send({ type: 'back' })} />
        <Button
          primary
          repeats
          class="play"
          icon={playing ? 'pause' : 'play'}
          label={t(playing ? 'pause' : 'play')}
          disabled={length === 0}
          onClick={transport.togglePlaying}
        />
        <IconButton
          icon="forward"
          label={t('step-forward')}
          disabled={at === length}
          onClick={() => send({ type: 'forward' })}
        />
        <IconButton icon="end" label={t('to-end')} {...goTo(length)} />
      </div>
      <Scrubber at={at} length={length} counter={counter} onSeek={(to) => seek(transport, to)}>
        <Marks {...transport} />
      </Scrubber>
      <strong data-testid="position">
        <Translatable text={counter} />
      </strong>
      <div class="jumps">
        <IconButton icon="earlier" label={t('mark-before')} {...goTo(nearestMark(transport, -1))} />
        <IconButton icon="later" label={t('mark-next')} {...goTo(nearestMark(transport, 1))} />
      </div>
      <Select
        bare
        label={t('speed')}
        value={String(transport.speed)}
        options={SPEEDS.map((times) => [String(times), `${times}×`])}
        onCommit={(times) => transport.setSpeed(Number(times))}
      />
    </section>
  );
}
