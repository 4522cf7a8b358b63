// A zombie game in words.
import type { Player, Proof } from '../../core/core.ts';
import type { Audience, Log } from '../../features/game/game.ts';
import { type Label, signed, t } from '../../ui/i18n/language.ts';
import { oneCell } from './explanations.ts';
import { BUTTONED, CANCEL, GATHER, HALVES, ONE_CELL, SORT, SPLIT } from './limits.ts';
import type { ZombiesModel, ZombiesPosition } from './model.ts';
import type { Seating, ZombiesScene } from './scene.ts';

const NAMES: Record<Seating, Record<Player, Label>> = {
  you: { first: 'name-you', second: 'name-billy' },
  billy: { first: 'zombies-red', second: 'name-you-billy' },
  watch: { first: 'zombies-red', second: 'name-billy' },
  both: { first: 'zombies-red', second: 'zombies-blue' },
};

export function nameOf({ seat }: { seat: Seating }, player: Player): string {
  return t(NAMES[seat][player]);
}

export function differences({ seat, bot }: ZombiesScene): string[] {
  const weak = () =>
    t(seat === 'you' ? 'differs-weak-billy' : 'differs-weak-first', { strategy: t(`strategy-${bot}`) });
  if (seat === 'watch' && bot !== 'best') return [weak()];
  // Two players are named on the stage already, and have changed no rule.
  const seats = seat === 'you' || seat === 'both' ? [] : [t(`differs-seat-${seat}`)];
  return bot === 'best' ? seats : [...seats, weak()];
}

function proofSentence(proof: Proof, step: number): string {
  const { totals, kills, contested, target, swaps } = proof;
  const opening = (['proof-0', 'proof-yours', 'proof-shared', 'proof-billys'] as const)[step - ONE_CELL];
  if (opening) return t(opening, { ...oneCell(proof) });
  const swap = swaps[step - SORT - 1];
  if (swap) return t('proof-swap', { ...swap, margin: signed(swap.margin) });
  if (step === HALVES) return t('proof-halves');
  if (step === SPLIT) return t('proof-split');
  if (step === GATHER) return t('proof-gather');
  if (step === CANCEL) return t('proof-cancel', { contested, first: kills[0], second: kills[1] });
  return step === SORT ? t('proof-sort', { first: totals[0], second: totals[1], target }) : t('proof-end', { target });
}

function treeSentence({ summary, length }: ZombiesModel, margin: number, at: number): string {
  if (at === 0) return t('tree-start');
  if (at === length) return t('tree-end', { margin: signed(margin) });
  // Step 1 decides the last pick but one.
  return t((summary.n - at) % 2 ? 'tree-first' : 'tree-second');
}

/** Says whether the final margin reached K. */
function verdict({ scene: { seat, bot, picks }, model }: ZombiesPosition): string {
  const { reached, target, shortfall } = model.summary;
  if (seat === 'watch' && bot !== 'best' && !picks.length)
    return t(reached ? 'zombies-lucky' : 'counterexample', { strategy: t(`strategy-${bot}`), shortfall });
  // K is what can be guaranteed against best play, so reaching it against less shows nothing.
  if (reached && bot !== 'best' && seat !== 'watch') return t('zombies-weak-opponent');
  if (seat === 'billy') return t(reached ? 'zombies-held' : 'zombies-not-held', { target });
  return t(reached ? 'zombies-reached' : 'zombies-short', { target });
}

const joined = (first: string, second: string) => t('sentences', { first, second }).trim();

/** Says what a program's pick cost, but not why another was better, since the hints lead up to that. */
function replaySentence(position: ZombiesPosition): string {
  const { model, at } = position;
  const made = at > 0 ? model.core().pick(at) : undefined;
  if (!made) return t('zombies-program-starts', { target: model.summary.target });
  const { toMove, scores, margin } = model.core().moment(at);
  const picked = t('zombies-picked', { ...made, player: t(made.player === 'first' ? 'your-program' : 'name-billy') });
  if (made.loss) return joined(picked, t('zombies-program-loses', { loss: made.loss }));
  if (toMove) return picked;
  return joined(t('zombies-ended', { first: scores[0], second: scores[1], margin: signed(margin) }), verdict(position));
}

export function sentence(position: ZombiesPosition, { hidden, peeking, place, level }: Audience): string {
  const { scene, model, at } = position;
  if (place === 'replay') return replaySentence(position);
  if (model.proof) return proofSentence(model.proof, at + model.proof.firstStep);
  if (model.tree) return treeSentence(model, model.tree.root.margin, at);
  const { toMove, usersTurn, best, scores, margin } = model.core().moment(at);
  if (!toMove) {
    const result = t('zombies-ended', { first: scores[0], second: scores[1], margin: signed(margin) });
    if (scene.seat === 'both') return joined(result, whoWon(scene, margin));
    return hidden || level ? result : joined(result, verdict(position));
  }
  if (peeking && best) return t('hint-text', { number: best, total: model.core().line(best, at).total });
  const picked = (step: number) => {
    const made = model.core().pick(step);
    if (!made) return '';
    const facts = { ...made, player: nameOf(scene, made.player) };
    if (scene.show !== 'review' || hidden) return t('zombies-picked', facts);
    return t(made.loss ? 'zombies-slipped' : 'zombies-picked-well', facts);
  };
  // On a large board a pick and its reply land together, so both are told.
  const both = model.summary.n > BUTTONED && usersTurn && at > 1 && scene.seat !== 'both';
  const last = both ? joined(picked(at - 1), picked(at)) : picked(at);
  const player = nameOf(scene, toMove);
  if (!usersTurn) return scene.show === 'review' && at > 0 ? last : joined(last, t('zombies-thinking', { player }));
  const turn = scene.seat === 'both' ? t('zombies-to-move', { player }) : t('zombies-your-move');
  return at === 0 ? joined(turn, t('zombies-start')) : joined(last, turn);
}

export function counter({ model, at }: ZombiesPosition): string {
  return model.proof || model.tree
    ? t('position-step', { at, length: model.length })
    : t('position-move', { at, length: model.summary.n });
}

export function log({ scene, model }: ZombiesPosition, { hidden }: Audience): Log {
  const headings: Label[] = ['log-move', 'log-player', 'log-pick', 'log-kills'];
  const isJudged = model.hasVerdicts && !hidden;
  return {
    headings: isJudged ? [...headings, 'log-verdict', 'log-better'] : headings,
    row(step) {
      const made = model.core().pick(step);
      if (!made) return undefined;
      const facts = [step, nameOf(scene, made.player), made.number, made.kills];
      const judged = made.loss ? [t('pick-cost', { loss: made.loss }), made.best] : [t('pick-best'), ''];
      return (isJudged ? [...facts, ...judged] : facts).map(String);
    },
  };
}

export function whoWon(scene: ZombiesPosition['scene'], margin: number): string {
  return margin ? t('zombies-winner', { player: nameOf(scene, margin > 0 ? 'first' : 'second') }) : t('zombies-draw');
}
