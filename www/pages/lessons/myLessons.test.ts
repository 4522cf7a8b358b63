import { beforeEach, expect, test } from 'vitest';
import { freshStorage, open } from '../../../tests/unit/helpers.ts';
import { allGames } from '../../games/index.ts';
import { attempt } from '../../shell/core/errors.ts';
import { printLesson, readyLesson } from './lesson.ts';
import { MyLesson } from './myLesson.ts';

const lessonOf = (...questions) => ({
  title: '',
  slides: questions.map((question) => ({ game: 'duel', params: {}, question, reason: '', note: '' })),
});
const tab = () => new MyLesson(allGames());
const questions = (mine) => mine.lesson.value.slides.map(({ question }) => question);

beforeEach(freshStorage);

test('two tabs each add to what the other stored', () => {
  const [a, b] = [tab(), tab()];
  a.append(lessonOf('1'));
  b.append(lessonOf('2'));
  a.append(lessonOf('3'));
  expect(questions(tab())).toEqual(['1', '2', '3']);
});

test('if the browser stores nothing, the tab still keeps every addition, and says so', () => {
  localStorage.setItem = () => {
    throw new Error('full');
  };
  const mine = tab();
  expect(['1', '2'].map((question) => mine.append(lessonOf(question)))).toEqual([false, false]);
  expect(questions(mine)).toEqual(['1', '2']);
});

test('what a newer release stored is set aside rather than lost', () => {
  const newer = '{"format":"leitai-lesson","version":2}';
  localStorage.setItem('leitai:lesson', newer);
  tab().append(lessonOf('1'));
  expect(localStorage.getItem('leitai:lesson-unread')).toBe(newer);
});

test('a snapshot is stale once the lesson changes, and somebody else’s lesson never is', () => {
  const mine = tab();
  mine.append(lessonOf('1'));
  const snapshot = mine.snapshot();
  expect(mine.isStale(snapshot)).toBe(false);
  mine.append(lessonOf('2'));
  expect([mine.isStale(snapshot), mine.isStale(`${snapshot} `)]).toEqual([true, false]);
});

test('no more than 200 questions can be added', () => {
  const mine = tab();
  mine.append(lessonOf(...Array(200).fill('q')));
  expect(attempt(() => mine.append(lessonOf('one more'))).error.message).toBe('lesson-full');
  expect(questions(mine)).toHaveLength(200);
});

test('a copy is undone whole, wherever its questions have moved', () => {
  tab().append(lessonOf('mine'));
  const page = open('lessons', { data: printLesson({ ...lessonOf('a', 'b'), title: 'Theirs' }) });
  page.send({ type: 'copyToMine', lesson: page.state().source.lesson });
  page.send({ type: 'swapSlides', index: 0 });
  expect(questions(tab())).toEqual(['a', 'mine', 'b']);
  page.send({ type: 'undo' });
  expect([tab().lesson.value.title, questions(tab())]).toEqual(['', ['mine']]);
});

test('a copy of each ready lesson is undone', () => {
  for (const game of allGames().filter(({ lesson }) => lesson)) {
    const page = open('lessons');
    page.send({ type: 'copyToMine', lesson: readyLesson(game) });
    expect(questions(tab())).toHaveLength(8);
    page.send({ type: 'undo' });
    expect(questions(tab())).toEqual([]);
  }
});
