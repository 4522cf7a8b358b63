// A zombie game in words.
import type { Player, Proof, Seat } from '../../shell/core/core.ts';
import type { Audience, Log } from '../../shell/game/game.ts';
import { type Label, signed, t } from '../../shell/i18n/language.ts';
import { BUTTONED, CANCEL, GATHER, SORT, SPLIT } from './limits.ts';
import type { ZombiesPosition } from './model.ts';
import type { ZombiesScene } from './scene.ts';

export function nameOf({ seat }: { seat: Seat }, player: Player): string {
  if (player === 'first') return t(seat === 'you' ? 'name-you' : 'name-first');
  return t(seat === 'billy' ? 'name-you-billy' : 'name-billy');
}

export function differences({ seat, bot }: ZombiesScene): string[] {
  const weak = () =>
    t(seat === 'you' ? 'differs-weak-billy' : 'differs-weak-first', { strategy: t(`strategy-${bot}`) });
  return [...(seat === 'you' ? [] : [t(`differs-seat-${seat}`)]), ...(bot === 'best' ? [] : [weak()])];
}

function proofSentence(scene: ZombiesScene, { totals, kills, contested, target, swaps }: Proof, at: number): string {
  const swap = swaps[at - SORT - 1];
  if (swap) return t('proof-swap', { ...swap, player: nameOf(scene, swap.player), margin: signed(swap.margin) });
  if (at === 0) return t('proof-start');
  if (at === SPLIT) return t('proof-split');
  if (at === GATHER) return t('proof-gather');
  if (at === CANCEL) return t('proof-cancel', { contested, first: kills[0], second: kills[1] });
  return at === SORT ? t('proof-sort', { first: totals[0], second: totals[1], target }) : t('proof-end', { target });
}

function ending({ scene: { seat, bot }, model, at }: ZombiesPosition, hidden: boolean): string {
  const { scores, margin } = model.core().moment(at);
  const { reached, target } = model.summary;
  const result = { first: scores[0], second: scores[1], margin: signed(margin), target: signed(target) };
  if (hidden) return t('zombies-ended', result);
  // K is what can be guaranteed against best play, so reaching it against less shows nothing.
  if (reached && bot !== 'best' && seat !== 'watch') return t('zombies-weak-opponent', result);
  if (seat === 'billy') return t(reached ? 'zombies-held' : 'zombies-not-held', result);
  return t(reached ? 'zombies-reached' : 'zombies-short', result);
}

export function sentence(position: ZombiesPosition, { hidden }: Audience): string {
  const { scene, model, at } = position;
  if (model.proof) return proofSentence(scene, model.proof, at);
  const { toMove, usersTurn } = model.core().moment(at);
  if (!toMove) return ending(position, hidden);
  if (usersTurn && at === 0) return t('zombies-start');
  const picked = (step: number) => {
    const made = model.core().pick(step);
    return made
      ? t('zombies-picked', { player: nameOf(scene, made.player), number: made.number, kills: made.kills })
      : '';
  };
  // On a large board a pick and its reply land together, so both are told.
  const both = model.summary.n > BUTTONED && usersTurn && at > 1;
  const last = both ? t('zombies-picked-both', { first: picked(at - 1), second: picked(at) }) : picked(at);
  return t(usersTurn ? 'zombies-your-move' : 'zombies-to-move', { last, player: nameOf(scene, toMove) }).trim();
}

export function counter({ model, at }: ZombiesPosition): string {
  return model.proof
    ? t('position-step', { at, length: model.length })
    : t('position-move', { at, length: model.summary.n });
}

export function log({ scene, model }: ZombiesPosition, { hidden }: Audience): Log {
  const headings: Label[] = ['log-move', 'log-player', 'log-pick', 'log-kills'];
  return {
    headings: hidden ? headings : [...headings, 'log-verdict', 'log-better'],
    row(step) {
      const made = model.core().pick(step);
      if (!made) return undefined;
      const facts = [step, nameOf(scene, made.player), made.number, made.kills];
      const verdict = made.loss ? [t('pick-cost', { loss: made.loss }), made.best] : [t('pick-best'), ''];
      return (hidden ? facts : [...facts, ...verdict]).map(String);
    },
  };
}
