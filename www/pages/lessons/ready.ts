// A game's ready lessons, in the page's language: the first on the problem, the second on writing its program.

import { validated } from '../../app/files/formats.ts';
import type { Params } from '../../app/links/params.ts';
import type { Game, LessonLanguage, ReadyCodeSlide } from '../../features/game/game.ts';
import type { CodeSlide, Lesson } from '../../features/lesson/lesson.ts';
import { letterOf, shuffled } from '../../features/lesson/order.ts';
import { RECORDING } from '../../features/stepping/recording.ts';
import { lookUp, t } from '../../ui/i18n/language.ts';

export const LESSON_LANGUAGES: LessonLanguage[] = ['cpp', 'python'];

export interface Ready {
  game: Game;
  /** Only the coding lesson has a language. */
  language?: LessonLanguage | undefined;
}

export const nameOf = ({ game, language }: Ready): string => (language ? `${game.id}-code` : game.id);

/** The link parameters that name a ready lesson. */
export function sourceOf(ready: Ready): Params {
  return { lesson: nameOf(ready), ...(ready.language && { language: ready.language }) };
}

export function readyOf(game: Game, language: LessonLanguage): Ready[] {
  return [...(game.lesson ? [{ game }] : []), ...(game.codeLesson ? [{ game, language }] : [])];
}

function wordsOf(id: string) {
  return { question: lookUp(`${id}-question`), reason: lookUp(`${id}-reason`), note: lookUp(`${id}-note`) };
}

const choicesIn = (id: string): string[] => lookUp(`${id}-choices`).split('\n');

function codeSlide(ready: ReadyCodeSlide, game: string, language: LessonLanguage, id: string): CodeSlide {
  const { cpp, python, pass = 1, params = {}, ...shared } = ready;
  const { code, choices, lines, suspects, recording: recorded } = ready[language];
  const slide = { ...shared, game, language, code, params, ...wordsOf(id) };
  if (lines) return { kind: 'order', ...slide, ...shuffled(lines) };
  if (!suspects) return { kind: 'code', ...slide, choices: choices ?? choicesIn(id) };
  const bug = suspects.find((_, i) => letterOf(i) === ready.answer);
  const recording = validated(RECORDING, recorded);
  const moment = recording.lines.flatMap((line, at) => (line === bug ? at : []))[pass - 1];
  return { kind: 'code', ...slide, choices: suspects.map((line) => t('slide-line', { line })), recording, moment };
}

export function readyLesson(ready: Ready): Lesson {
  const { game, language } = ready;
  const name = `lesson-${nameOf(ready)}`;
  const title = lookUp(name);
  if (!language) {
    const slides = (game.lesson ?? []).map((slide, i) => {
      const id = `${name}-${i + 1}`;
      return { ...slide, game: game.id, choices: slide.answer ? choicesIn(id) : slide.choices, ...wordsOf(id) };
    });
    return { title, problem: true, slides };
  }
  const slides = (game.codeLesson ?? []).map((slide, i) => codeSlide(slide, game.id, language, `${name}-${i + 1}`));
  const last = { heading: t('write-heading'), text: lookUp(`${name}-text`), note: lookUp(`${name}-note`) };
  return { title, slides: [...slides, { kind: 'write', game: game.id, language, ...last }] };
}
