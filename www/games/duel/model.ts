import { type Case, DuelGame, type DuelMoment, type DuelSummary } from '../../core/core.ts';
import { gameInfo, rulesOf } from '../../core/games.ts';
import { Handle, rememberLast } from '../../core/handle.ts';
import type { Model, Position, SceneChange } from '../../features/game/game.ts';
import { range } from '../../ui/numbers.ts';
import { forBoth } from './heroes.ts';
import { afterStep, type DuelMove, type DuelScene } from './scene.ts';
import { isFatal } from './timing.ts';

export interface DuelModel extends Model {
  handle: Handle<DuelGame>;
  summary: DuelSummary;
  moment(at: number): DuelMoment;
  /** The moment before `at`; at the start, the start. */
  previous(at: number): DuelMoment;
  /** The steps of one page of the paths chart, from its first. */
  page(first: number): DuelMoment[];
}

export type DuelPosition = Position<DuelScene, DuelModel>;

/** A longer duel's paths are drawn a page of this many steps at a time. */
export const PAGE = 48;

const hasFight = ({ step, compared }: DuelMoment): boolean => !!(step.fight || compared?.step.fight);

function paceOf(moment: DuelMoment, previous: DuelMoment): number {
  const catchingUp = hasFight(previous) ? 450 : 0;
  if (hasFight(moment)) return catchingUp + (isFatal(moment.step) ? 2100 : 1500);
  return catchingUp + (moment.step.highlight.kind === 'bounce' ? 1200 : 450);
}

export function open(scene: DuelScene): DuelModel {
  const { input = gameInfo('duel').sample, rules, comparison } = scene;
  const options = { rules, case: scene.case, comparedRules: comparison?.rules, comparedLog: comparison?.log };
  const handle = new Handle(() => new DuelGame(input, options));
  const summary = handle.core.summary();
  const { length, notes, answers, comparedAnswer, firstDifference } = summary;
  const moment = rememberLast((at: number) => handle.core.moment(at));
  const previous = rememberLast((at: number) => handle.core.moment(Math.max(0, at - 1)));
  return {
    handle,
    summary,
    moment,
    previous,
    page: rememberLast((first) => range(first, Math.min(first + PAGE, length)).map((at) => handle.core.moment(at))),
    length,
    start: 0,
    marks: handle.core.fights(),
    notes,
    answer: { cases: answers, onStage: scene.case - 1 },
    compared: comparedAnswer === undefined ? undefined : { answer: comparedAnswer, firstDifference },
    inputSize: input.length,
    inputText: () => input,
    inputFor: (other) => handle.core.inputFor(other),
    pace: (at) => paceOf(moment(at), previous(at)),
    quiz: (ask, at) => handle.core.quiz(ask, at),
    poll: (ask, at) => handle.core.poll(ask, at),
  };
}

/** Both runs walk on one board, whatever a link says of the second. */
export function complete(scene: DuelScene, { summary }: DuelModel): DuelScene {
  const compared = scene.comparison?.rules;
  if (compared === undefined) return scene;
  const { link } = rulesOf('duel', `${compared},cells:${summary.cells}`);
  return link === rulesOf('duel', compared).link
    ? scene
    : { ...scene, comparison: { rules: link, mistakes: scene.comparison?.mistakes } };
}

export function update({ scene, model }: DuelPosition, move: DuelMove): SceneChange<DuelScene> {
  const { steps, heroes } = model.summary.case;
  const withCase = (figures: Case) => ({
    scene: { ...afterStep(scene), input: model.handle.core.inputWith(figures) },
    at: 0,
  });
  switch (move.type) {
    case 'case':
      return { scene: { ...afterStep(scene), case: move.number } };
    case 'steps':
      return withCase({ steps: move.steps, heroes });
    case 'hero': {
      const changed = { ...heroes[move.side], [move.stat]: move.value };
      return withCase({ steps, heroes: forBoth((side) => (side === move.side ? changed : heroes[side])) });
    }
    case 'start':
      return {
        ...withCase({ steps, heroes: forBoth((side) => ({ ...heroes[side], cell: move.cells[side] })) }),
        notice: 'start-moved',
      };
    case 'pastFight':
      return { scene: { ...scene, display: { pastFight: move.on } } };
  }
}
