// A lesson is data: moments of games, each with a question. docs/formats.md has the format.
import { checkSize } from '../../shell/core/core.ts';
import { refuse } from '../../shell/core/errors.ts';
import { LESSON_FORMAT, parseSaved, printSaved, type Saved } from '../../shell/files/formats.ts';
import type { Game, ReadySlide } from '../../shell/game/game.ts';
import { lookUp } from '../../shell/i18n/language.ts';
import { asParams } from '../../shell/url/params.ts';

/** `ask` is what the core marks; without it, the question is for discussion. `after` changes at the reveal. */
export interface Slide extends ReadySlide {
  game: string;
  question: string;
  reason: string;
  note: string;
}

export interface Lesson {
  title: string;
  slides: Slide[];
}

export function readyLesson({ id, lesson = [] }: Game): Lesson {
  const slides = lesson.map((slide, i) => {
    const text = (part: string) => lookUp(`lesson-${id}-${i + 1}-${part}`);
    return { ...slide, game: id, question: text('question'), reason: text('reason'), note: text('note') };
  });
  return { title: lookUp(`lesson-${id}`), slides };
}

/** Throws if it is too large. */
export function printLesson(lesson: Lesson): string {
  const text = printSaved(LESSON_FORMAT, lesson);
  checkSize(new Blob([text]).size, true);
  return text;
}

function readSlide(value: unknown, number: number, games: Game[]): Slide {
  const damaged = () => refuse('lesson-damaged', { slide: number });
  const { game, params, ask, after, question = '', reason = '', note = '' } = Object(value) as Record<string, unknown>;
  const text = (found: unknown) => (typeof found === 'string' ? found : damaged());
  return {
    game: games.find(({ id }) => id === game)?.id ?? damaged(),
    params: asParams(params) ?? damaged(),
    ask: ask === undefined ? undefined : text(ask),
    after: after === undefined ? undefined : (asParams(after) ?? damaged()),
    question: text(question),
    reason: text(reason),
    note: text(note),
  };
}

/** Throws unless it is a whole lesson. */
export function readLesson(saved: Saved | undefined, games: Game[]): Lesson {
  if (saved?.format !== LESSON_FORMAT) refuse('not-a-lesson');
  const { title, slides } = saved;
  if (typeof title !== 'string' || !Array.isArray(slides)) refuse('file-damaged');
  return { title, slides: slides.map((slide, i) => readSlide(slide, i + 1, games)) };
}

export function parseLesson(text: string, games: Game[]): Lesson {
  checkSize(new Blob([text]).size, true);
  return readLesson(parseSaved(text), games);
}
