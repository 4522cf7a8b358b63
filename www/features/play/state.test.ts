import { expect, test } from 'vitest';
import { open } from '../../../tests/unit/helpers.ts';

const press = (page, type, times = 1) => Array.from({ length: times }, () => page.send({ type }));
const isHidden = (page) => page.screen().answer === 'hidden';

test('presenting hides everything, however much was pressed or revealed before', () => {
  const page = open('duel');
  press(page, 'forward', 41);
  page.send({ type: 'reveal' });
  page.send({ type: 'present', on: true });
  expect(isHidden(page)).toBe(true);
});

test('one press too many reveals only until the next step back; the Reveal button until the game changes', () => {
  const page = open('duel', { at: '40' });
  page.send({ type: 'present', on: true });
  const after = (intent) => page.send(intent) ?? isHidden(page);
  const intents = [
    { type: 'forward' },
    { type: 'back' },
    { type: 'reveal' },
    { type: 'seek', to: 0 },
    { type: 'rules', link: 'wall:stop' },
  ];
  expect(intents.map(after)).toEqual([false, true, false, false, true]);
});

test('a verdict stays with its own question, and a second guess at it does nothing', () => {
  const page = open('duel', { at: '4', predict: '1' });
  for (const guess of ['16', '18']) page.send({ type: 'guess', guess, isFinal: true });
  expect([page.state().at, page.screen().question.outcome.text]).toEqual([5, 'Not “16”. Answer: 18']);
  press(page, 'forward');
  expect([page.state().at, page.screen().question.outcome]).toEqual([5, undefined]);
});

test('a guess that was typed but not sent is marked on stepping on', () => {
  const page = open('duel', { at: '7', predict: '1' });
  page.send({ type: 'guess', guess: '５１', isFinal: false });
  expect(page.screen().question.outcome).toBeUndefined();
  press(page, 'forward');
  expect(page.screen().question.outcome.isRight).toBe(true);
});

test('a comparison keeps its own change under a new variant, and ends when there is none left', () => {
  const page = open('duel', { vs: 'wall:stop' });
  page.send({ type: 'rules', link: 'z-stride:3' });
  expect(page.params().vs).toBe('z-stride:3,wall:stop');
  page.send({ type: 'rules', link: 'z-stride:3,wall:stop' });
  expect(page.params().vs).toBeUndefined();
});

test('an example keeps the variant and the comparison, and is made to fit them', () => {
  const page = open('duel', { in: '1 X 1 1 1 1 Z 2 1 1 1', rules: 'cells:9', vs: 'cells:9,wall:stop' });
  page.send({ type: 'example', example: page.state().game.examples[0] });
  expect(page.params()).toEqual({
    in: '40\nX 7 50 40 100\nZ 9 50 40 100\n',
    rules: 'cells:9',
    vs: 'cells:9,wall:stop',
  });
  expect(page.session.notice.value.content.message).toBe('input-refitted');
});

test('a program’s log stays through steps, and goes with the input that it ran', () => {
  const page = open('duel', { log: 'X 8 100 Z 20 100' });
  press(page, 'forward');
  expect([page.screen().comparison.firstDifference, page.screen().view.frame.compared.step.after[1].cell]).toEqual([
    1, 20,
  ]);
  page.play({ type: 'steps', steps: 9 });
  expect(page.screen().comparison).toBeUndefined();
});

test('a live move is dropped while the last is being answered', () => {
  const page = open('zombies');
  page.send({ type: 'move', move: { type: 'pick', number: 2 }, replying: true });
  expect(page.params()).toEqual({});
  page.play({ type: 'pick', number: 2 });
  expect(page.params()).toEqual({ picks: '2,1' });
});

test('an input that was made to fit the rules comes back with them, unless it was changed since', () => {
  const page = open('duel');
  for (const link of ['cells:8', 'cells:5']) page.send({ type: 'rules', link });
  expect(page.params().in).toMatch(/X 5 .*Z 5 /s);
  page.send({ type: 'reset' });
  expect(page.params()).toEqual({});
  page.send({ type: 'rules', link: 'cells:5' });
  page.play({ type: 'steps', steps: 9 });
  page.send({ type: 'reset' });
  expect(page.params().in).toMatch(/^9\s+X 5 /);
});

test('a clicker plays a live game’s best moves, and reveals nothing until it is over', () => {
  const page = open('zombies');
  page.send({ type: 'present', on: true });
  for (const picks of ['1,3', '1,3,2']) {
    press(page, 'forward');
    expect([page.params().picks, page.screen().view.hidden]).toEqual([picks, true]);
  }
  press(page, 'forward');
  expect(page.screen().view.hidden).toBe(false);
});
