import { useMemo } from 'preact/hooks';
import { t } from '../../ui/i18n/language.ts';
import type { Position } from '../game/game.ts';
import type { Problem } from '../statement/problem.ts';
import type { Marked } from './LineByLine.tsx';
import { type LinesAndSteps, linesOfStep, stepAt } from './timeline.ts';

/** The lines of the step that the run is in. */
export function useStepLines(
  { stage }: Problem,
  position: Position | undefined,
  run: LinesAndSteps,
  at: number,
): Marked | undefined {
  const step = run.ends && stepAt(run.ends, at);
  const lines = useMemo(() => (step === undefined ? [] : linesOfStep(run, step)), [run, step]);
  if (step === undefined || !position || !stage) return undefined;
  if (step === 0 || step === run.ends?.length) return { lines, legend: t(step ? 'lines-of-end' : 'lines-of-start') };
  const counter = stage.counter({ ...position, at: step }, { hidden: false, peeking: false, place: 'replay' });
  return { lines, legend: t('lines-of-step', { counter }) };
}
