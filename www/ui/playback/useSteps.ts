import { useComputed, useSignal } from '@preact/signals';
import type { Playhead } from './playhead.ts';

interface Steps {
  /** The step being drawn, the last that words may tell of, and the last that has played out. */
  drawn: number;
  told: number;
  finished: number;
}

/** Follows a playhead from step to step, and not at every frame. `suspense` is the share of a step that is not told. */
export function useSteps({ position, step, progress }: Playhead, suspense = 0): Steps {
  const share = useSignal(suspense);
  share.value = suspense;
  const told = useComputed(() => step.value - Number(progress.value < share.value));
  const finished = useComputed(() => Math.floor(position.value));
  return { drawn: step.value, told: told.value, finished: finished.value };
}
