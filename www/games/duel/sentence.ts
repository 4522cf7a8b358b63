// The caption of a step: what the picture shows, and then what follows.
import type { DuelMoment, Step } from '../../core/core.ts';
import type { Audience } from '../../features/game/game.ts';
import { say, t } from '../../ui/i18n/language.ts';
import { isHeld } from './frame.ts';
import { LETTERS, SIDES } from './heroes.ts';
import type { DuelPosition } from './model.ts';

/** The move that follows a fight. */
function moves({ fight, fightFirst, strides }: Step): string {
  if (!fight || !fightFirst) return '';
  return SIDES.flatMap((side) => {
    const stride = strides[side];
    return stride ? t('duel-goes-to', { hero: LETTERS[side], cell: stride.to }) : [];
  }).join(t('duel-and'));
}

/** Describes a hero whose life differs in the second run, although both runs began the step alike. */
function describeLifeDifference(step: Step, { before, after }: Step, isProgram: boolean): string {
  const wereAlike = SIDES.every((hero) => before[hero].life === step.before[hero].life);
  const side = SIDES.find((hero) => wereAlike && after[hero].life !== step.after[hero].life);
  if (side === undefined) return '';
  const lives = { hero: LETTERS[side], life: after[side].life, right: step.after[side].life };
  return t(isProgram ? 'duel-program-life' : 'duel-other-life', lives);
}

/** Describes the first difference in the second run's step: a hero's cell, or else his life. */
function describeDifference({ step, compared }: DuelMoment, isProgram: boolean): string {
  if (!compared || compared.source === 'missing') return '';
  const { before, after, strides } = compared.step;
  const side = SIDES.find(
    (hero) =>
      strides[hero] && before[hero].cell === step.before[hero].cell && after[hero].cell !== step.after[hero].cell,
  );
  if (side === undefined) return describeLifeDifference(step, compared.step, isProgram);
  const move = { hero: LETTERS[side], from: before[side].cell, to: after[side].cell };
  if (isProgram && move.from === move.to) return t('duel-program-stays', move);
  return t(isProgram ? 'duel-program-goes' : 'duel-other-goes', move);
}

function describeStep(position: DuelPosition, audience: Audience): string {
  const { model, at } = position;
  const { step, compared } = model.moment(at);
  const [steps] = model.summary.lengths;
  if (at > steps) return t(compared?.step.fight ? 'duel-ended-fights' : 'duel-ended-moves', { steps });
  const then = moves(step);
  if (!step.fight || !then) return say('duel', step.highlight);
  if (!isHeld(position, audience)) return t('duel-after-fight', { step: at, cell: step.fight.cell, moves: then });
  return t('duel-then', { fight: say('duel', step.highlight), moves: then });
}

export function sentence(position: DuelPosition, audience: Audience): string {
  const { scene, model, at } = position;
  const isProgram = (scene.comparison?.log ?? scene.comparison?.mistakes) !== undefined;
  const isOpening = at === 0 && audience.place === 'play' && !audience.question;
  if (isOpening && !audience.level)
    return t('sentences', {
      first: describeStep(position, audience),
      second: t('duel-task', { steps: model.summary.case.steps }),
    });
  const second = at > model.summary.lengths[0] ? '' : describeDifference(model.moment(at), isProgram);
  return second
    ? t('sentences', { first: describeStep(position, audience), second })
    : describeStep(position, audience);
}
