// The page's sounds. They are off until switched on, and never say what the picture does not.
import { computed, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { setting } from '../../core/storage.ts';
import { onPassing } from '../playback/playhead.ts';
import { after, bell, drum, gong, type Note, plucked, slide, together, whoosh, woodBlock } from './instruments.ts';

export const DRUM_ROLL_MS = 1500;
const ROLL_STROKES = 26;

/** Quick strokes that grow louder. */
const drumRoll = Array.from({ length: ROLL_STROKES }, (_, i) =>
  after((i / ROLL_STROKES) * (DRUM_ROLL_MS / 1000), drum(i % 2 ? 190 : 205, 0.12 + (0.4 * i) / ROLL_STROKES)),
);
const crowd = (length: number) => together(whoosh(700, 1100, length, 0.35, 0.2), whoosh(1900, 2400, length, 0.2, 0.3));

const SOUNDS = {
  step: woodBlock(520, 0.22),
  leap: together(whoosh(500, 1600, 0.22, 0.16), plucked(0, [8], 0.07)),
  bounce: together(woodBlock(300), slide(200, 520, 0.24, 0.3)),
  throw: whoosh(1200, 4200, 0.24, 0.5),
  hit: together(drum(170), woodBlock(880), whoosh(2600, 700, 0.16, 0.5, 0.004)),
  fall: together(slide(520, 130, 0.32, 0.18), after(0.24, drum(110))),
  count: woodBlock(780),
  show: together(drum(200, 0.4), plucked(0.02, [5, 8])),
  charge: plucked(0.06, [3, 5, 7], 0.18),
  block: together(bell(990), woodBlock(420)),
  shot: together(slide(980, 240, 0.2, 0.25), whoosh(3200, 900, 0.18, 0.3)),
  wave: together(whoosh(300, 1800, 0.55, 0.4), plucked(0.05, [0, 1, 2, 3, 4, 5], 0.1)),
  gloat: plucked(0.12, [8, 7, 9, 8, 7], 0.2),
  sulk: together(slide(330, 294, 0.3, 0.3, 0.04), after(0.26, slide(277, 196, 0.6, 0.3, 0.04))),
  win: together(plucked(0.09, [0, 2, 3, 5, 7, 8, 10]), after(0.54, gong(147))),
  lose: together(plucked(0.2, [4, 2, 1, -1]), after(0.6, drum(98, 0.5))),
  whistle: together(slide(2500, 2650, 0.14, 0.2, 0.02), after(0.16, slide(2500, 2700, 0.5, 0.22, 0.03))),
  cheer: together(crowd(1.4), plucked(0.07, [5, 7, 10], 0.2)),
  gong: together(gong(131), drum(98, 0.5)),
  roll: together(...drumRoll),
  fanfare: together(
    gong(147),
    crowd(4),
    plucked(0.13, [3, 3, 3, 5]),
    after(0.8, plucked(0.13, [5, 7, 8, 7, 8, 10])),
    after(1.7, together(plucked(0.02, [0, 3, 5, 7, 10]), gong(147), drum(110))),
  ),
} satisfies Record<string, Note>;

export type Sound = keyof typeof SOUNDS;
/** A sound, and how far through a step it comes. */
export type Cue = [at: number, sound: Sound];

const choice = setting('sound');
export const soundOn = computed(() => choice.value === 'on');

const VOLUME = 0.5;
let speaker: { context: AudioContext; volume: GainNode } | undefined;

function openSpeaker() {
  const context = new AudioContext();
  const volume = context.createGain();
  // Sounds that coincide must not crackle.
  volume.connect(context.createDynamicsCompressor()).connect(context.destination);
  return { context, volume };
}

export function playSound(name: Sound): void {
  // Before the first press a browser holds sounds back, and would then play them all at once.
  if (!soundOn.peek() || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= openSpeaker();
  const { context, volume } = speaker;
  if (context.state !== 'running') void context.resume();
  volume.gain.value = VOLUME;
  SOUNDS[name](volume, context.currentTime);
}

/** Switching on sounds a note, by which to set the room's volume. Switching off cuts short a gong. */
export function toggleSound(): void {
  choice.value = soundOn.peek() ? '' : 'on';
  if (speaker) speaker.volume.gain.value = 0;
  playSound('show');
}

/**
 * Plays each cue of the step on screen as a playhead's `progress` passes it, and none on a jump.
 * Under reduced motion the picture is still, but the step takes as long and so sounds the same.
 */
export function useCues(progress: ReadonlySignal<number>, cues: Cue[], isAudible: boolean): void {
  const latest = useRef(cues);
  latest.current = isAudible ? cues : [];
  useLayoutEffect(
    () =>
      onPassing(progress, (from, to) => {
        for (const [at, sound] of latest.current) if (from < at && at <= to) playSound(sound);
      }),
    [progress],
  );
}
