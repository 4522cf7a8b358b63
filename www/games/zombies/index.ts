import type { ZombiesAsk } from '../../shell/core/core.ts';
import type { Game } from '../../shell/game/game.ts';
import { signed, t } from '../../shell/i18n/language.ts';
import { change } from '../../shell/session/session.ts';
import { Explore } from './Explore.tsx';
import { Input } from './Input.tsx';
import {
  BUTTONED,
  cutBack,
  hint,
  nameOf,
  open,
  pick,
  restart,
  SOURCE,
  type Zombies,
  type ZombiesView,
} from './model.ts';
import { proofSentence } from './Proof.tsx';
import { Brief, Rules } from './Rules.tsx';
import { Scores } from './Scores.tsx';
import { Stage } from './Stage.tsx';
import { log, Why } from './Why.tsx';

function sentence(view: ZombiesView): string {
  const { model, at, concealed } = view;
  if (model.proof) return proofSentence(model, model.proof, at);
  const { toMove, usersTurn, scores, margin } = model.core.moment(at);
  const picked = (step: number) => {
    const made = model.core.pick(step);
    return made
      ? t('zombies-picked', { player: nameOf(model, made.player), number: made.number, kills: made.kills })
      : '';
  };
  // On a large board a pick and its reply land together, so both are told.
  const both = model.n > BUTTONED && usersTurn && at > 1;
  const last = both ? t('zombies-picked-both', { first: picked(at - 1), second: picked(at) }) : picked(at);
  if (usersTurn && at === 0) return t('zombies-start');
  if (toMove)
    return t(usersTurn ? 'zombies-your-move' : 'zombies-to-move', { last, player: nameOf(model, toMove) }).trim();
  const result = { first: scores[0], second: scores[1], margin: signed(margin), target: signed(model.target) };
  const verdict =
    model.seat === 'billy'
      ? model.reached
        ? 'zombies-held'
        : 'zombies-not-held'
      : model.reached
        ? 'zombies-reached'
        : 'zombies-short';
  return concealed ? t('zombies-ended', result) : t(verdict, result);
}

export const zombies: Game<Zombies> = {
  id: 'zombies',
  examples: [
    { name: 'example-sample', params: {} },
    { name: 'example-own-game', params: { picks: '2,1,3', at: '0' } },
    { name: 'example-diagonal', params: { in: '3\n5 0 0\n0 0 9\n0 9 1\n' } },
    { name: 'example-ties', params: { in: '3\n5 0 0\n0 5 0\n0 0 1\n' } },
    { name: 'example-eight', params: { n: '8', kind: 'digits', seed: '4' } },
    { name: 'example-million', params: { n: '1000', kind: 'crowds', seed: '7' } },
  ],
  asks: ['best', 'kills', 'total', 'margin'] satisfies ZombiesAsk[],
  fromInput: [...SOURCE, 'picks', 'view'],
  log,
  open,
  input: ({ core }, params) => (params.edits ? undefined : params.in) ?? core.text(),
  pace: ({ n, proof }) => (proof ? 1400 : n > BUTTONED ? 0 : 560),
  position: ({ model, at }) =>
    model.proof ? t('position-step', { at, length: model.length }) : t('position-move', { at, length: model.n }),
  sentence,
  shortcuts: (view) =>
    view.model.proof
      ? []
      : [
          { keys: [...'123456789'], label: 'key-pick', run: (key) => view.model.n <= 9 && pick(view, key) },
          { keys: ['H'], label: 'hint', run: () => hint(view) },
          { keys: ['U'], label: 'take-back', run: () => cutBack(view, view.model.core.moment(view.at).takeBack) },
          { keys: ['T'], label: 'show-totals', run: () => change({ totals: view.params.totals ? undefined : '1' }) },
          { keys: ['G'], label: 'new-game', run: () => restart() },
        ],
  Stage,
  Scores,
  Brief,
  Why,
  Input,
  Rules,
  Explore,
};
