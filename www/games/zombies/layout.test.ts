import { expect, test } from 'vitest';
import { latticeOf, layOut } from './layout.ts';
import { layOutTree } from './treeLayout.ts';

const PHONE = { width: 320, height: 370, em: 16 };
const LESSON = { width: 900, height: 330, em: 22 };
const SIZES = [PHONE, LESSON, { width: 560, height: 400, em: 16 }, { width: 700, height: 200, em: 11 }];

test.each(SIZES)('the board fits $width×$height, clear of the players', (size) => {
  for (const aside of [0, 3 * size.em]) {
    const { board, stand } = layOut(size, aside);
    expect(Math.min(board.left, board.top, size.height - board.top - board.height)).toBeGreaterThanOrEqual(0);
    expect(stand.y <= board.top || stand.x + stand.height / 2 <= board.left).toBe(true);
    expect(stand.score.y - stand.score.height / 2).toBeGreaterThanOrEqual(0);
  }
});

test('in a lesson the board takes nearly the whole height, and on a phone nearly the whole width', () => {
  expect(latticeOf(layOut(LESSON, 88).board, 4, 22).pitch).toBeGreaterThan(62);
  expect(layOut(PHONE, 0).board.width).toBeGreaterThan(280);
});

test.each(SIZES)('a tree of 24 games fits $width×$height, whatever its margins', (size) => {
  for (const characters of [2, 7]) {
    const { point, font, isDown } = layOutTree(size, 4, 24, characters);
    const [[x, y], [nextX, nextY]] = [point(4, 22), point(4, 23)];
    expect(isDown ? (nextX - x) / characters / 0.6 : nextY - y).toBeGreaterThan(font);
    expect(nextX < size.width && nextY < size.height).toBe(true);
  }
});
