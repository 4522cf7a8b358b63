import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';
import { boutsOf } from '../../core/core.ts';
import { arena } from './arena.tsx';

const fighters = [{ name: 'Ace' }, { name: 'Sam', house: 'fox' }];
const UNPAID = { kind: 'unaffordable', gesture: 'ATTACK3', cost: 3, energy: 1 };

/** `digits` are two gestures' codes a turn, and `causes` are by seat. */
function ringAt(at, digits, causes = []) {
  const fouls = causes.flatMap((cause, seat) => (cause ? [{ seat, game: 0, turn: digits.length / 2 + 1, cause }] : []));
  const [bout] = boutsOf({ games: [digits], fouls, isWaiting: false });
  return open('iq', { ...arena.sceneOf({ bout, fighters, title: 'Final', score: [2, 1] }), at: String(at) });
}

test('each way to end a game is told at its last step, by the fighters’ names', () => {
  const endings = [
    ['1112', [], 2, 'Sam’s ATTACK1 beats Ace’s IQ, and wins the game!'],
    ['11', [UNPAID], 2, 'Foul! Ace cannot pay for ATTACK3. Sam wins the game.'],
    ['', [UNPAID, { kind: 'stopped', end: 'crash' }], 1, /Ace cannot .* Sam crashes\. The game is drawn/],
    ['55'.repeat(50), [], 50, /50 turns, so the game is drawn/],
  ];
  for (const [digits, causes, length, words] of endings) {
    const { sentence, timeline } = ringAt(length, digits, causes).screen();
    expect(timeline.length).toBe(length);
    expect(sentence).toMatch(words);
    const { result, blue } = ringAt(length - 1, digits, causes).screen().view.frame.ring;
    expect([result, blue.offence]).toEqual([undefined, undefined]);
  }
});

test('a link keeps the ring, and other rules or another input leave it', () => {
  const page = ringAt(2, '11', [UNPAID]);
  expect(open('iq', page.params()).state().scene).toEqual(page.state().scene);
  page.send({ type: 'rules', link: '' });
  expect(page.screen().view.frame.ring).toBeUndefined();
  page.send({ type: 'example', example: { scene: {} } });
  expect(page.params()).not.toHaveProperty('blue');
});
