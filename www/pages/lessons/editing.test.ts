import { beforeEach, expect, test } from 'vitest';
import { freshStorage, open } from '../../../tests/unit/helpers.ts';
import { documents } from '../../app/storage/documents.ts';
import { attempt } from '../../core/errors.ts';
import { binContents } from '../../features/documents/bin.ts';
import { LESSONS } from '../../features/documents/kinds.ts';
import { lessonsInUse, lessonOf as shown, slidesOf } from '../../features/documents/lessons.ts';
import { printLesson } from '../../features/lesson/lesson.ts';
import { parseLesson } from '../../features/lesson/read.ts';
import { allGames } from '../../games/index.ts';

const slideOf = (question, more) => ({ game: 'duel', params: {}, question, reason: '', note: '', ...more });
const lessonOf = (...questions) => ({ title: '', slides: questions.map((question) => slideOf(question)) });
const all = () => lessonsInUse().map(([, stored]) => shown(stored));
const questions = () => all().map(({ slides }) => slides.map(({ question }) => question).join(''));

/** The editor, on a lesson that has just been added. `edit` sends it an intent about that lesson. */
function editor(lesson) {
  const page = open('lessons');
  page.send({ type: 'addLesson', lesson });
  const { id } = page.state();
  const slideIds = slidesOf(documents.get(LESSONS, id)).map(([slideId]) => slideId);
  return { ...page, id, slideIds, edit: (intent) => page.send({ slideId: 'new', ...intent, id }) };
}

beforeEach(freshStorage);

test('no more than 200 slides can be added', () => {
  const page = editor(lessonOf(...Array(200).fill('q')));
  expect(page.edit({ type: 'saveSlide', slide: slideOf('one more') }).message).toBe('lesson-full');
  expect(questions()[0]).toHaveLength(200);
});

test('each edit is undone in turn, and redone', () => {
  const page = editor(lessonOf('a', 'b'));
  const [a, b] = page.slideIds;
  const seen = [questions()];
  for (const intent of [
    { type: 'saveSlide', slide: slideOf('c') },
    { type: 'saveSlide', slideId: a, slide: slideOf('d'), original: slideOf('a') },
    { type: 'swapSlides', slideIds: [b, 'new'] },
    { type: 'removeSlide', slideId: a },
  ]) {
    page.edit(intent);
    seen.push(questions());
  }
  expect(seen).toEqual([['ab'], ['abc'], ['dbc'], ['dcb'], ['cb']]);
  const travel = (type) => [1, 2, 3, 4].map(() => page.send({ type }) ?? questions());
  expect(travel('undo')).toEqual(seen.slice(0, -1).reverse());
  expect(travel('redo')).toEqual(seen.slice(1));
});

test('a deletion is undone alone, however soon after the same slide was brought back', () => {
  const page = editor(lessonOf('a'));
  const remove = () => page.edit({ type: 'removeSlide', slideId: page.slideIds[0] });
  remove();
  page.send({ type: 'edit', edit: binContents([])[0].restore() });
  remove();
  page.send({ type: 'undo' });
  page.send({ type: 'undo' });
  expect(questions()).toEqual(['']);
});

test('Undo reaches only the lesson in view', () => {
  const page = editor(lessonOf('a'));
  page.edit({ type: 'saveSlide', slide: slideOf('b') });
  page.send({ type: 'addLesson', lesson: lessonOf('c') });
  for (const params of [{ edit: '2' }, {}, { mine: '1' }]) {
    page.send({ type: 'show', params });
    page.send({ type: 'undo' });
  }
  expect(questions()).toEqual(['ab', 'c']);
});

test('where two tabs change one field of a slide, the earlier slide goes to the bin', () => {
  const page = editor(lessonOf('a'));
  for (const question of ['b', 'c'])
    page.edit({ type: 'saveSlide', slideId: page.slideIds[0], slide: slideOf(question), original: slideOf('a') });
  expect([questions(), page.session.notice.value.content.message]).toEqual([['c'], 'slide-overtaken']);
  page.send({ type: 'edit', edit: binContents([])[0].restore() });
  expect(questions()).toEqual(['cb']);
});

test('a step that has been overtaken is not undone, and says so', () => {
  const page = editor(lessonOf('a', 'b', 'c'));
  const [a, b, c] = page.slideIds;
  page.edit({ type: 'swapSlides', slideIds: [a, b] });
  open('lessons', { edit: '1' }).send({ type: 'swapSlides', id: page.id, slideIds: [a, c] });
  page.send({ type: 'undo' });
  expect([questions(), page.session.notice.value.content.message]).toEqual([['bca'], 'undo-overtaken']);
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
  expect(editor(lessonOf()).edit({ type: 'saveSlide', slide }).message).toBe(message);
  expect(questions()).toEqual(['']);
});

test('Undo waits while a slide is being written', () => {
  const page = editor(lessonOf('a', 'b'));
  page.edit({ type: 'removeSlide', slideId: page.slideIds[0] });
  page.send({ type: 'draft', name: `slide-${page.id}`, draft: { text: '{}' } });
  page.send({ type: 'undo' });
  expect(questions()).toEqual(['b']);
});

test('blank choices are left out, and the answer keeps its choice', () => {
  editor(lessonOf()).edit({ type: 'saveSlide', slide: slideOf('q', { choices: ['', 'b', '', 'd'], answer: 'D' }) });
  expect(all()[0].slides[0]).toMatchObject({ choices: ['b', 'd'], answer: 'B' });
});

test('only a text slide needs version 2', () => {
  const text = { kind: 'text', heading: 'H', text: 'T', note: '' };
  const printed = [[], [text]].map((more) => printLesson({ title: '', slides: [slideOf('q'), ...more] }));
  expect(printed.map((file) => JSON.parse(file).version)).toEqual([1, 2]);
  expect(parseLesson(printed[1], allGames()).slides[1]).toEqual(text);
  expect(attempt(() => parseLesson(printed[1].replace(':2', ':5'), allGames())).error.message).toBe(
    'error-newer-version',
  );
});
