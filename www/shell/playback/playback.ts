// The one timeline: stepping, playing and live moves, for whichever game is on screen.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Problem } from '../core/errors.ts';
import { presenting } from '../frame/presentMode.ts';
import type { View } from '../game/game.ts';
import { change, current, type Play } from '../session/session.ts';
import type { Params } from '../url/link.ts';
import { Playhead } from './playhead.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** The pause between steps while playing, as a share of the step. */
const BREATH = 0.3;

const playhead = new Playhead();
export const speed = signal(1);
export const playing = signal(false);
export const revealed = signal(false);

const moving = signal(false);
/** A live move is still being answered, so another must not land. */
export const replying = computed(() => moving.value && playhead.position.value < (current.value.play?.at ?? 0) - 0.5);

let shown: Play | undefined;
let breath: ReturnType<typeof setTimeout> | undefined;

effect(() => {
  const { play, glide } = current.value;
  untracked(() => {
    const before = shown;
    shown = play;
    if (play?.model === before?.model && play?.at === before?.at) return;
    clearTimeout(breath);
    moving.value = glide === 'move';
    if (glide !== 'step') playing.value = false;
    if (play?.model.core !== before?.model.core && !glide) revealed.value = false;
    if (!play || !before || !glide) return playhead.jump(play?.at ?? 0);
    const pace = (step: number) => play.game.pace(play.model, step) / speed.peek();
    playhead.glide(before.at, play.at, pace, () => {
      if (playing.peek()) breath = setTimeout(playOn, Math.max(BREATH * pace(play.at), 120 / speed.peek()));
    });
  });
});

function playOn(): void {
  if (playing.peek() && !advance()) playing.value = false;
}

function advance(): boolean {
  const { play } = current.peek();
  if (!play || play.at >= play.model.length) return false;
  change({ at: String(play.at + 1), phase: undefined }, 'step');
  return true;
}

/** The game as the playhead has it. */
export function viewOf({ model, params }: Play): View {
  const concealed = (presenting.value || params.predict !== undefined) && !revealed.value;
  return { model, params, at: Math.min(playhead.step.value, model.length), progress: playhead.progress, concealed };
}

export function seek(to: number): void {
  const { play } = current.peek();
  if (!play) return;
  const at = Math.max(0, Math.min(to, play.model.length));
  playing.value = false;
  change({ at: String(at), phase: undefined });
  playhead.jump(at);
}

/** One press more, at the end, reveals a hidden answer. */
export function forward(): void {
  playing.value = false;
  if (!advance()) revealed.value = true;
}

export function back(): void {
  seek((current.peek().play?.at ?? 0) - 1);
}

export function togglePlaying(): void {
  const { play } = current.peek();
  const start = !playing.peek();
  if (start && play && play.at === play.model.length) seek(0);
  playing.value = start;
  playOn();
}

export function changeSpeed(by: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek();
}

/** The next mark, or with -1 the one before. */
export function nearestMark({ model, at }: Play, direction: 1 | -1): number | undefined {
  const after = model.marks.findIndex((mark) => (direction > 0 ? mark > at : mark >= at));
  return direction > 0 ? model.marks[after] : model.marks[(after < 0 ? model.marks.length : after) - 1];
}

/** A live move and its reply enter the game together, so nothing is left to land late. */
export function move(patch: Params): Problem | undefined {
  if (!replying.peek()) return change(patch, 'move', 'push');
}
