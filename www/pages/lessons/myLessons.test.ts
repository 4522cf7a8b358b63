import { beforeEach, expect, test } from 'vitest';
import { freshStorage, open } from '../../../tests/unit/helpers.ts';
import { attempt } from '../../core/errors.ts';
import { printLesson } from '../../features/lesson/lesson.ts';
import { parseLesson } from '../../features/lesson/read.ts';
import { allGames } from '../../games/index.ts';
import { MyLessons } from './myLessons.ts';
import { readyLesson } from './ready.ts';

const slideOf = (question, more) => ({ game: 'duel', params: {}, question, reason: '', note: '', ...more });
const lessonOf = (...questions) => ({ title: '', slides: questions.map((question) => slideOf(question)) });
const tab = () => new MyLessons(allGames());
const questions = (mine = tab()) =>
  mine.all.value.map(({ lesson }) => lesson.slides.map(({ question }) => question).join(''));
const editor = (lesson) => open('lessons', { edit: String(tab().add(lesson)) });

beforeEach(freshStorage);

test('two tabs each add to what the other stored', () => {
  const [a, b] = [tab(), tab()];
  const id = a.add(lessonOf('1'));
  b.add(lessonOf('2'));
  b.changeSlides(id, (slides) => slides.push(slideOf('3')));
  a.changeSlides(id, (slides) => slides.push(slideOf('4')));
  expect(questions()).toEqual(['134', '2']);
});

test('if the browser stores nothing, the tab still keeps every lesson, and says so', () => {
  localStorage.setItem = () => {
    throw new Error('full');
  };
  const mine = tab();
  for (const question of '123') mine.add(lessonOf(question));
  expect(questions(mine)).toEqual(['1', '2', '3']);
  expect(mine.all.value.map(({ isStored }) => isStored)).toEqual([false, false, false]);
});

test('what a newer release stored is left alone', () => {
  const newer = '{"format":"leitai-lesson","version":3}';
  localStorage.setItem('leitai:lesson', newer);
  tab().add(lessonOf('1'));
  expect([localStorage.getItem('leitai:lesson'), questions()]).toEqual([newer, ['1']]);
});

test('no more than 200 slides can be added', () => {
  const page = editor(lessonOf(...Array(200).fill('q')));
  expect(page.send({ type: 'saveSlide', id: 1, slide: slideOf('one more') }).message).toBe('lesson-full');
  expect(questions()[0]).toHaveLength(200);
});

test('each edit is undone in turn', () => {
  const page = editor(lessonOf('a', 'b'));
  const seen = [questions()];
  for (const intent of [
    { type: 'saveSlide', slide: slideOf('c') },
    { type: 'saveSlide', slide: slideOf('d'), replaces: tab().get(1).slides[0] },
    { type: 'swapSlides', index: 1 },
    { type: 'removeSlide', index: 0 },
  ]) {
    page.send({ ...intent, id: 1 });
    seen.push(questions());
  }
  page.send({ type: 'show', params: {} });
  page.send({ type: 'removeLesson', id: 1 });
  expect([...seen, questions()]).toEqual([['ab'], ['abc'], ['dbc'], ['dcb'], ['cb'], []]);
  for (const before of seen.reverse()) {
    page.send({ type: 'undo' });
    expect(questions()).toEqual(before);
  }
});

test('a copy of a ready lesson is undone, unless it has been worked on', () => {
  for (const game of allGames().filter(({ lesson }) => lesson)) {
    const page = open('lessons');
    page.send({ type: 'addLesson', lesson: readyLesson({ game }) });
    expect(tab().get(page.state().id).slides).toHaveLength(8);
    page.send({ type: 'undo' });
    expect(questions()).toEqual([]);
  }
  const page = open('lessons');
  page.send({ type: 'addLesson', lesson: lessonOf('a') });
  page.send({ type: 'describe', id: page.state().id, changes: { title: 'Mine' } });
  page.send({ type: 'undo' });
  expect(questions()).toEqual(['a']);
});

test.each([
  ['slide-needs-question', slideOf(' ', { ask: 'z-cell' })],
  ['slide-needs-text', { kind: 'text', heading: '', text: ' ', note: 'n' }],
  ['slide-needs-choices', slideOf('q', { choices: ['a', ' '], answer: 'A' })],
  ['slide-needs-answer', slideOf('q', { choices: ['a', '', 'c'], answer: 'B' })],
  ['slide-same-choices', slideOf('q', { choices: ['a', 'b', 'a '], answer: 'A' })],
  ['unfair-over', slideOf('q', { game: 'iq', params: { at: '8' }, ask: 'fewest' })],
  ['unfair-no-next-move', slideOf('q', { game: 'zombies', ask: 'kills' })],
])('a slide is refused: %s', (message, slide) => {
  expect(editor(lessonOf()).send({ type: 'saveSlide', id: 1, slide }).message).toBe(message);
  expect(tab().get(1).slides).toEqual([]);
});

test('Undo waits while a slide is being written', () => {
  const page = editor(lessonOf('a', 'b'));
  page.send({ type: 'removeSlide', id: 1, index: 0 });
  page.send({ type: 'draft', name: 'slide-1', draft: { text: '{}' } });
  page.send({ type: 'undo' });
  expect([questions(), page.session.drafts.of('lessons')['slide-1'].text]).toEqual([['b'], '{}']);
});

test('the last lesson removed is offered in a new tab, until it is back', () => {
  editor(lessonOf('a')).send({ type: 'removeLesson', id: 1 });
  expect(tab().lastRemoved().slides[0].question).toBe('a');
  tab().add(tab().lastRemoved());
  expect([questions(), tab().lastRemoved()]).toEqual([['a'], undefined]);
});

test('blank choices are left out, and the answer keeps its choice', () => {
  editor(lessonOf()).send({
    type: 'saveSlide',
    id: 1,
    slide: slideOf('q', { choices: ['', 'b', '', 'd'], answer: 'D' }),
  });
  expect(tab().get(1).slides[0]).toMatchObject({ choices: ['b', 'd'], answer: 'B' });
});

test('only a text slide needs version 2', () => {
  const text = { kind: 'text', heading: 'H', text: 'T', note: '' };
  const printed = [[], [text]].map((more) => printLesson({ title: '', slides: [slideOf('q'), ...more] }));
  expect(printed.map((file) => JSON.parse(file).version)).toEqual([1, 2]);
  expect(parseLesson(printed[1], allGames()).slides[1]).toEqual(text);
  expect(attempt(() => parseLesson(printed[1].replace(':2', ':4'), allGames())).error.message).toBe(
    'error-newer-version',
  );
});
