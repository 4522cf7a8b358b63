import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';
import { countedCells, poseAt, withinSight } from './pose.ts';
import { lifeAt, litPhase, shownAt } from './timing.ts';

const frameAt = (at, params) => open('duel', { at: String(at), ...params }).screen().view.frame;
const MOMENTS = [0, 0.1, 0.25, 0.4, 0.5, 0.75, 0.9, 1];

test('a bounce goes out to the wall and comes back facing the other way', () => {
  const { step } = frameAt(5);
  const z = (progress) => poseAt(step, progress, 19).heroes[1];
  expect([0, 0.5, 1].map(z)).toMatchObject([{ cell: 18, facing: 1 }, { cell: 19 }, { cell: 18, facing: -1, lift: 0 }]);
  expect(countedCells(step.strides[1])).toEqual([19, 18]);
  expect(countedCells({ from: 3, bounce: 1, to: 4 })).toEqual([2, 1, 2, 3, 4]);
});

test('the step after a held fight begins with the move that was left', () => {
  const { step, previous } = frameAt(9);
  const cellsAt = (progress) => {
    const shown = shownAt({ step, held: true, unfinished: previous.step }, progress);
    return poseAt(shown.step, shown.progress, 19).heroes.map(({ cell }) => cell);
  };
  expect([0, 0.5, 1].map(cellsAt)).toEqual([
    [14, 14],
    [15, 12],
    [16, 10],
  ]);
});

test('the heroes fight on their cell, face to face, before either moves', () => {
  const { step } = frameAt(8);
  const { progress } = shownAt({ step, held: true }, 1);
  expect(poseAt(step, progress, 19).heroes).toMatchObject([
    { cell: 14, facing: 1, thrust: 1 },
    { cell: 14, facing: -1, thrust: 1 },
  ]);
  expect([0, progress].map((moment) => lifeAt(step, 1, moment))).toEqual([100, 51]);
});

test('a blow is wound up, thrown, held on impact, and then pushes back', () => {
  const { step } = frameAt(8);
  const poses = Array.from({ length: 200 }, (_, i) => poseAt(step, i / 200, 19).heroes[0]);
  const begins = ['windUp', 'thrust', 'isUnarmed', 'hurt', 'recoil'].map((part) =>
    poses.findIndex((pose) => pose[part]),
  );
  expect(begins[0]).toBeGreaterThan(0);
  expect(begins).toEqual([...new Set(begins)].sort((a, b) => a - b));
  expect(poses[begins[4] - 1]).toEqual(poses[begins[3]]);
});

test('a hero falls in the step that kills him, and stays down', () => {
  const fallen = (at, progress) => poseAt(frameAt(at).step, progress, 19).heroes[1].fallen;
  expect([fallen(34, 0), fallen(34, 1), fallen(35, 0)]).toEqual([0, 1, 1]);
});

test('a program’s hero is drawn within sight however far he goes', () => {
  const log = 'X 0 100 Z 20 100\nX -99999999999 7 Z 99999999999 100\nX 5 100 Z 5 100';
  for (const at of [1, 2, 3]) {
    const step = withinSight(frameAt(at, { log }).compared.step, -1, 21);
    for (const pose of MOMENTS.flatMap((progress) => poseAt(step, progress, 19).heroes)) {
      expect(Object.values(pose).filter((value) => !Number.isFinite(Number(value)))).toEqual([]);
      expect(Math.abs(pose.cell - 10)).toBeLessThanOrEqual(11);
    }
  }
});

test('the lines are lit in the order in which the core ran them', () => {
  const lit = ({ step, phases }) => [
    ...new Set(MOMENTS.slice(1, -1).map((progress) => litPhase(step, phases, progress))),
  ];
  expect(lit(frameAt(8))).toEqual(['check', 'attacks', 'subtract', 'move']);
  expect(lit(frameAt(7, { rules: 'move-first:on' }))).toEqual(['move', 'check', 'attacks', 'subtract']);
  expect(lit(frameAt(5, { rules: 'wall:stop' }))).toEqual(['move', 'wall']);
});
