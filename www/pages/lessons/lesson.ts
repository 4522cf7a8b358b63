// A lesson is data: playground states, each with a question. docs/formats.md has the format.
import { computed } from '@preact/signals';
import { checkSize, type Quiz } from '../../shell/core/core.ts';
import { attempt, type Problem, refuse } from '../../shell/core/errors.ts';
import { parseSaved } from '../../shell/files/files.ts';
import type { Game } from '../../shell/game/game.ts';
import { lookUp } from '../../shell/i18n/language.ts';
import { notify } from '../../shell/session/notices.ts';
import { openPlay, type Play, routes, show } from '../../shell/session/session.ts';
import { remember, setting } from '../../shell/storage/storage.ts';
import { asParams, type Params } from '../../shell/url/link.ts';
import builtin from './builtin.json';

export interface Slide {
  game: Game['id'];
  params: Params;
  /** What the core is asked; without it, the question is for discussion. */
  ask?: string | undefined;
  /** Parameters that change at the reveal. */
  after?: Params | undefined;
  question: string;
  reason: string;
  note: string;
}

export interface Lesson {
  title: string;
  slides: Slide[];
}

const FORMAT = 'leitai-lesson';
export const BUILT_IN = Object.keys(builtin) as Game['id'][];

export function builtIn(game: Game['id']): Lesson {
  const slides = (builtin[game] as Pick<Slide, 'params' | 'ask' | 'after'>[]).map((slide, i) => {
    const text = (part: string) => lookUp(`lesson-${game}-${i + 1}-${part}`);
    return { ...slide, game, question: text('question'), reason: text('reason'), note: text('note') };
  });
  return { title: lookUp(`lesson-${game}`), slides };
}

export function write(lesson: Lesson): string {
  const text = JSON.stringify({ format: FORMAT, version: 1, ...lesson });
  checkSize(new Blob([text]).size, true);
  return text;
}

function readSlide(value: unknown, i: number): Slide {
  const damaged = () => refuse('lesson-damaged', { slide: i + 1 });
  const { game, params, ask, after, question = '', reason = '', note = '' } = Object(value) as Record<string, unknown>;
  const text = (found: unknown) => (typeof found === 'string' ? found : damaged());
  return {
    game: routes.games.find(({ id }) => id === game)?.id ?? damaged(),
    params: asParams(params) ?? damaged(),
    ask: ask === undefined ? undefined : text(ask),
    after: after === undefined ? undefined : (asParams(after) ?? damaged()),
    question: text(question),
    reason: text(reason),
    note: text(note),
  };
}

/** Throws a problem unless `text` is a whole lesson. */
export function read(text: string): Lesson {
  checkSize(new Blob([text]).size, true);
  const { title, slides } = parseSaved(text, FORMAT) ?? refuse('not-a-lesson');
  if (typeof title !== 'string' || !Array.isArray(slides)) refuse('file-damaged');
  return { title, slides: slides.map(readSlide) };
}

/** Says whether `text` claimed to be a lesson. */
export function openLessonFile(text: string): boolean {
  if (!parseSaved(text, FORMAT)) return false;
  const problem = show({ route: 'lessons', params: { data: write(read(text)) } });
  if (problem) throw problem;
  return true;
}

/** A slide's game before and after its reveal. Throws a problem if the core refuses either. */
export function openSlide({ game: id, params, ask, after }: Slide): {
  before: Play;
  after: Play;
  quiz: Quiz | undefined;
} {
  const game = routes.games.find((candidate) => candidate.id === id) as Game;
  const before = openPlay(game, params);
  const quiz = ask ? before.model.core.quiz(ask, before.at) : undefined;
  return { before, quiz, after: openPlay(game, { ...params, at: String(quiz?.reveal ?? before.at + 1), ...after }) };
}

const stored = setting('lesson');

/** The teacher's own lesson, kept in this browser. */
export const mine = computed(() => attempt(() => read(stored.value)).value ?? { title: '', slides: [] });

export function keepMine(lesson: Lesson): Problem | undefined {
  const { value: text, problem } = attempt(() => write(lesson));
  if (problem) return problem;
  // What a newer Leitai stored cannot be read here, but must not be lost either.
  if (stored.peek() && attempt(() => read(stored.peek())).problem)
    remember('localStorage', 'lesson-unread', stored.peek());
  stored.value = text;
  if (!remember('localStorage', 'lesson', text)) notify({ message: 'lesson-not-stored' });
}

/** The lesson that a link names, if any. */
export function lessonOf({ data, lesson }: Params): Lesson | undefined {
  if (data !== undefined) return read(data);
  if (lesson === undefined) return undefined;
  return builtIn(BUILT_IN.find((game) => game === lesson) ?? refuse('lesson-unknown', { text: lesson.slice(0, 32) }));
}
