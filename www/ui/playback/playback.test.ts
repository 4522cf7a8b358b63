import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Playback } from './playback.ts';

const RUN = { length: 3, pace: () => 100 };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(tick, 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => vi.useRealTimers());

function playing() {
  const steps = [0];
  const playback = new Playback(RUN, 0, signal(1), () => playback.follow(RUN, steps.push(steps.length) - 1, 'auto'));
  playback.follow(RUN, 0, 'play');
  return { playback, steps };
}

test('playing asks for each step in turn, and stops at the end', () => {
  const { playback, steps } = playing();
  vi.advanceTimersByTime(5000);
  expect([steps, playback.playhead.position.value, playback.playing.value]).toEqual([[0, 1, 2, 3], 3, false]);
});

test('once stopped, the step finishes and no other begins', () => {
  const { playback, steps } = playing();
  vi.advanceTimersByTime(50);
  playback.stop();
  vi.advanceTimersByTime(5000);
  expect([steps, playback.playhead.position.value]).toEqual([[0, 1], 1]);
});

test('a move is being answered until its reply is half played, or the picture jumps', () => {
  const playback = new Playback(RUN, 0, signal(1), () => {});
  playback.follow(RUN, 2, 'move');
  const replyingAfter = (ms) => vi.advanceTimersByTime(ms) && playback.replying.value;
  expect([replyingAfter(120), replyingAfter(60)]).toEqual([true, false]);
  playback.follow(RUN, 3, 'move');
  playback.follow(RUN, 0, 'jump');
  expect(playback.replying.value).toBe(false);
});
