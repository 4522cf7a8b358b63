import type { Gesture } from '../../core/core.ts';
import type { Shortcut } from '../../ui/keys.ts';
import { GESTURES } from './scene.ts';

/** The keys 1 to 7, in the order of the buttons. */
export const gestureKeys = (choose: (gesture: Gesture) => void): Shortcut => ({
  keys: GESTURES.map((_, i) => String(i + 1)),
  label: 'key-gesture',
  run: (key) => choose(GESTURES[Number(key) - 1] ?? 'IQ'),
});
