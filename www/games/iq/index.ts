import type { Game } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import { arena } from './arena.tsx';
import { Brief } from './Brief.tsx';
import { ending, FinalCast } from './Ending.tsx';
import { frame, type IqFrame, log, sentence } from './frame.ts';
import { gestureKeys } from './keys.ts';
import { levels } from './levels.tsx';
import { type IqModel, open } from './model.ts';
import { afterStep, update } from './moves.ts';
import { Rules } from './Rules.tsx';
import { Stage } from './Stage.tsx';
import { type IqMove, type IqScene, isHabit, newGame, opponentOf, parse, print, reset, withInput } from './scene.ts';
import { statementWords } from './statement.ts';
import { teaching } from './teaching.ts';
import { Why } from './Why.tsx';
import { choiceLabel, offLabel, opponentName, settingLabel, valueLabel } from './words.ts';
import './iq.css';

export const game: Game<IqScene, IqModel, IqFrame, IqMove> = {
  id: 'iq',
  name: 'route-iq',
  homework: { output: 'IQDEFEND1…\nMING', log: { label: 'steps-iq', example: 'IQ 1 IQ 1\nDEFEND1 0 ATTACK1 0' } },
  examples: [
    { name: 'example-sample', scene: {} },
    { name: 'example-debt', scene: { input: 'IQIQATTACK2IQDEFEND1IQDEFEND1IQIQ' } },
    { name: 'example-grenade', scene: { input: 'IQIQIQATTACK3' } },
    { name: 'example-cancel', scene: { input: 'IQATTACK1IQIQATTACK2IQIQATTACK3IQ' } },
    { name: 'example-readings', scene: { input: 'IQIQATTACK1ATTACK1', comparison: { rules: 'cover:own-level' } } },
  ],
  levels,
  arena,
  ...teaching,
  settingLabel,
  offLabel,
  valueLabel,
  choiceLabel,
  statementWords,
  parse,
  print,
  open,
  withInput,
  afterStep,
  update,
  differences: (scene) => {
    if (scene.ring) return [t('differs-ring')];
    const opponent = opponentOf(scene);
    if (isHabit(opponent)) return [t('differs-habit', { name: opponentName(opponent) })];
    return opponent === 'ming' ? [] : [t(`differs-${opponent}`)];
  },
  reset,
  firstSteps: (input, count) =>
    `${
      input
        .match(/\s*(IQ|[A-Z]+\d)/gi)
        ?.slice(0, count)
        .join('') ?? ''
    }\n`,
  nextAsk: () => 'ming',
  frame,
  sentence,
  counter: ({ model, at }, { hidden, level }) =>
    hidden || level ? t('position-turn-open', { at }) : t('position-turn', { at, length: model.length }),
  log,
  ending,
  shortcuts: ({ frame: { opponent, isLive, ring }, level, replying, play }) =>
    ring || (level && !isLive)
      ? []
      : [
          gestureKeys((gesture) => replying || play({ type: 'gesture', gesture })),
          { keys: ['G'], label: 'new-game', run: () => play(newGame(opponent)) },
        ],
  Stage,
  Cast: FinalCast,
  Brief,
  Why,
  Rules,
};
