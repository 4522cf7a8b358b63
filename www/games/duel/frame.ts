// What an audience is shown of a duel.
import type { Case, DuelMoment, PseudocodeLine } from '../../core/core.ts';
import type { Audience, Log, View } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import { type DuelPosition, PAGE } from './model.ts';
import type { DuelMove } from './scene.ts';

export interface DuelFrame extends DuelMoment {
  cells: number;
  strides: [number, number];
  case: Case;
  caseNumber: number;
  cases: number;
  pseudocode: PseudocodeLine[];
  previous: DuelMoment;
  /** A fight is shown on its cell, with the move still to come. */
  held: boolean;
  /** The second run has had all its steps. */
  comparedEnded: boolean;
  /** The second run is a program's, which may leave the board. */
  comparesProgram: boolean;
  /** One page of the paths chart. `span` is how many steps it has room for. */
  paths: { first: number; last: number; span: number; moments(): DuelMoment[] };
}

export type DuelView = View<DuelFrame, DuelMove>;

/** Whether the picture pauses at the fight. A question is about what comes next, so it plays the whole step. */
export function isHeld({ scene }: DuelPosition, { question }: Audience): boolean {
  return !scene.display.pastFight && !question?.isOpen;
}

export function frame(position: DuelPosition, audience: Audience): DuelFrame {
  const [{ scene, model, at }, { hidden }] = [position, audience];
  const { cells, strides, case: figures, pseudocode, answers, lengths } = model.summary;
  const first = Math.max(0, Math.ceil(at / PAGE) - 1) * PAGE;
  return {
    ...model.moment(at),
    cells,
    strides,
    case: figures,
    caseNumber: scene.case,
    cases: answers.length,
    pseudocode,
    previous: model.previous(at),
    held: isHeld(position, audience),
    comparedEnded: at > lengths[1],
    comparesProgram: scene.comparison?.log !== undefined,
    paths: {
      first,
      last: Math.min(first + PAGE, model.length),
      span: Math.max(1, Math.min(model.length, PAGE)),
      moments: () => model.page(first).slice(0, hidden ? at - first + 1 : undefined),
    },
  };
}

const arrow = (facing: number): string => (facing > 0 ? '→' : '←');

export function log({ model }: DuelPosition): Log {
  return {
    headings: [
      'log-step',
      'log-x-cell',
      'log-x-facing',
      'log-x-life',
      'log-z-cell',
      'log-z-facing',
      'log-z-life',
      'log-event',
    ],
    row(number) {
      const { after, highlight } = model.handle.core.moment(number).step;
      const quiet =
        highlight.kind === 'start' ||
        highlight.kind === 'walk' ||
        highlight.kind === 'alone' ||
        highlight.kind === 'still';
      const figures = after.flatMap(({ cell, facing, life, alive }) => [cell, alive ? arrow(facing) : '', life]);
      return [number, ...figures, quiet ? '' : t(`event-${highlight.kind}`)].map(String);
    },
  };
}
