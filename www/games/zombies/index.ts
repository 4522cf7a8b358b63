import type { Game } from '../../features/game/game.ts';
import type { Shortcut } from '../../ui/keys.ts';
import { Brief } from './Brief.tsx';
import { ending, FinalCast } from './Ending.tsx';
import { frame, type ZombiesFrame, type ZombiesView } from './frame.ts';
import { Input } from './Input.tsx';
import { levels } from './levels.tsx';
import { complete, open, withPrinted, type ZombiesModel } from './model.ts';
import { update } from './moves.ts';
import { Rules } from './Rules.tsx';
import { Stage } from './Stage.tsx';
import { parse, print, reset, withInput, type ZombiesMove, type ZombiesScene } from './scene.ts';
import { teaching } from './teaching.ts';
import { Why } from './Why.tsx';
import { counter, differences, log, sentence } from './words.ts';
import './zombies.css';

function shortcuts({ frame: { proof, tree, n, totalsAsked }, level, play, send }: ZombiesView): Shortcut[] {
  if (proof || tree) return [];
  const pick: Shortcut = {
    keys: [...'123456789'],
    label: 'key-pick',
    run: (key) => n <= 9 && play({ type: 'pick', number: Number(key) }),
  };
  if (level) return [pick];
  return [
    pick,
    { keys: ['H'], label: 'hint', run: () => send({ type: 'peek' }) },
    { keys: ['U'], label: 'take-back', run: () => play({ type: 'takeBack' }) },
    { keys: ['T'], label: 'show-totals', run: () => play({ type: 'totals', on: !totalsAsked }) },
    { keys: ['G'], label: 'new-game', run: () => play({ type: 'newGame' }) },
  ];
}

export const game: Game<ZombiesScene, ZombiesModel, ZombiesFrame, ZombiesMove> = {
  id: 'zombies',
  name: 'route-zombies',
  shortName: 'route-zombies-short',
  homework: { about: 'tests-zombies' },
  examples: [
    { name: 'example-sample', scene: {} },
    { name: 'example-own-game', scene: { picks: [2, 1, 3] }, at: 0 },
    { name: 'example-diagonal', scene: { input: '3\n5 0 0\n0 0 9\n0 9 1\n' } },
    { name: 'example-ties', scene: { input: '3\n5 0 0\n0 5 0\n0 0 1\n' } },
    { name: 'example-eight', scene: { generated: { n: 8, seed: 4, kind: 'digits' } } },
    { name: 'example-million', scene: { generated: { n: 1000, seed: 7, kind: 'crowds' } } },
  ],
  levels,
  ...teaching,
  parse,
  print,
  open,
  complete,
  withInput,
  update,
  differences,
  reset,
  rightRun: (scene) => ({ ...scene, seat: 'watch', picks: [] }),
  // A pick, and Billy's reply.
  stepsIn: (line) => (line.startsWith('PICK') ? 2 : 0),
  withPrinted,
  modelMove: ({ model, at }) => {
    const { best } = model.core().moment(at);
    return best ? { type: 'pick', number: best } : undefined;
  },
  frame,
  sentence,
  counter,
  log,
  shortcuts,
  ending,
  Stage,
  Cast: FinalCast,
  Brief,
  Why,
  Input,
  Rules,
};
