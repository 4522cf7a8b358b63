import { expect, test } from 'vitest';
import { fitted } from '../../ui/fitted.ts';
import { CHILD, legible, runLayout, STATUS, tapeLayout } from './layout.ts';

test('no child reaches a name or an energy, even falling over', () => {
  for (const em of [13, 16, 22]) {
    for (let width = 280; width < 1900; width += 37) {
      for (let height = 8 * em; height < 700; height += 23) {
        const { isBeside, scale, floor, child, status } = runLayout({ width, height, em }, height > 9 * em);
        const clearance = isBeside
          ? status.x - status.width - child - CHILD.behind * scale
          : floor - CHILD.height * scale - status.y - STATUS.height * em;
        expect(Math.min(clearance, width / 2 - status.x, height - floor)).toBeGreaterThan(-1e-6);
      }
    }
  }
});

test('on a level’s stage the children take most of the height', () => {
  expect(runLayout({ width: 1050, height: 480, em: 22 }, true).scale * CHILD.height).toBeGreaterThan(300);
});

test('no line is smaller than 12 px, however little room it has', () => {
  for (const size of [5, 13, 22])
    for (const room of [20, 90, 400])
      expect(legible('Rule 5: Hong has 2 or more', size, room).size).toBeGreaterThanOrEqual(12);
});

const charging = (at) => ({ pieces: Array(Math.min(at, 50)).fill('IQ'), index: 2 * at, rest: 'IQ'.repeat(50) });

test('a piece touches the rest until it is cut, and then the index moves past it', () => {
  const tape = { pieces: ['IQ', 'ATTACK1'], index: 9, rest: 'IQIQ' };
  const [before, after] = [0, 1].map((parted) => tapeLayout(tape, 2, parted, 40));
  expect(before.rest).toBeCloseTo(before.pieces[0].start + 7);
  expect(before.pointer).toBe(before.pieces[0].start);
  expect(after.rest).toBeGreaterThan(after.pieces[0].start + 7.5);
  expect(after.pointer).toBeCloseTo(after.rest);
  expect(after.pieces[1].start).toBeCloseTo(0);
});

test('a long tape keeps the cut in its window, and never jumps between turns', () => {
  for (const at of [1, 7, 8, 50, 99_999]) {
    const [ended, begun] = [tapeLayout(charging(at), at, 1, 40), tapeLayout(charging(at + 1), at + 1, 0, 40)];
    expect(begun.pieces[0].start).toBeCloseTo(ended.rest);
    expect(ended.pointer).toBeLessThan(20.01);
    expect(ended.pieces.length).toBeLessThan(10);
  }
});

test('a line shrinks to fit, and is cut short only after that', () => {
  expect(fitted('小明偷看', 20, 100)).toEqual({ text: '小明偷看', size: 20, width: 80 });
  expect(fitted('小明偷看', 20, 64)).toEqual({ text: '小明偷看', size: 16, width: 64 });
  expect(fitted('小明偷看', 20, 40).text).toBe('小明…');
});
