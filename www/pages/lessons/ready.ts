// What comes ready for a game, in the page's language: its lesson, and two sets of questions on which that draws.

import { validated } from '../../app/files/formats.ts';
import type { Params } from '../../app/links/params.ts';
import type { Game, LessonLanguage, LessonStep, ReadyCodeSlide } from '../../features/game/game.ts';
import { levelText } from '../../features/game/levelText.ts';
import type { CodeSlide, Lesson, QuestionSlide, Slide } from '../../features/lesson/lesson.ts';
import { letterOf, shuffled } from '../../features/lesson/order.ts';
import { RECORDING } from '../../features/stepping/recording.ts';
import { inSequence, lookUp, t } from '../../ui/i18n/language.ts';

export const LESSON_LANGUAGES: LessonLanguage[] = ['cpp', 'python'];

export interface Ready {
  game: Game;
  part: 'class' | 'questions' | 'code';
  /** The questions on the problem have none. */
  language?: LessonLanguage | undefined;
}

export const nameOf = ({ game, part }: Ready): string => (part === 'questions' ? game.id : `${game.id}-${part}`);

/** The link parameters that name a ready lesson. */
export function sourceOf(ready: Ready): Params {
  return { lesson: nameOf(ready), ...(ready.language && { language: ready.language }) };
}

/** The lesson comes first. */
export function readyOf(game: Game, language: LessonLanguage): Ready[] {
  const parts: (Ready | undefined)[] = [
    game.lesson && { game, part: 'class', language },
    game.questions && { game, part: 'questions' },
    game.codeQuestions && { game, part: 'code', language },
  ];
  return parts.filter((ready) => ready !== undefined);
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

function questionsOf({ id: game, questions = [] }: Game): QuestionSlide[] {
  return questions.map((slide, i) => {
    const id = `lesson-${game}-${i + 1}`;
    return { ...slide, game, choices: slide.answer ? choicesIn(id) : slide.choices, ...wordsOf(id) };
  });
}

function codeQuestionsOf({ id: game, codeQuestions = [] }: Game, language: LessonLanguage): CodeSlide[] {
  return codeQuestions.map((slide, i) => codeSlide(slide, game, language, `lesson-${game}-code-${i + 1}`));
}

/** For the teacher: what a class is shown to fail, and what wins. */
export function levelNote(game: Game, level: number): string {
  const tempting = game.levels?.tempting?.(level);
  return inSequence([tempting && t('level-tempting', { rule: t(tempting.name) }), levelText(game, level, 'answer')]);
}

const SUMMARY_MINUTES = 2;
const WRITING_MINUTES = 15;

function wholeLesson(game: Game, language: LessonLanguage): Omit<Lesson, 'title'> {
  const { id, lesson = [] } = game;
  const words = (part: string) => lookUp(`lesson-${id}-class-${part}`);
  const [questions, codeQuestions] = [questionsOf(game), codeQuestionsOf(game, language)];
  const slideOf = (step: LessonStep): Slide => {
    if ('question' in step) return questions[step.question - 1] as Slide;
    if ('codeQuestion' in step) return codeQuestions[step.codeQuestion - 1] as Slide;
    const common = { game: id, minutes: step.minutes };
    if ('level' in step) return { kind: 'level', ...common, level: step.level, note: levelNote(game, step.level) };
    if ('watch' in step)
      return { kind: 'watch', ...common, params: step.watch, heading: words('watch'), note: words('watch-note') };
    const rung = step.write;
    const heading = t('write-one', { topic: lookUp(`topic-${rung}`) });
    return {
      kind: 'write',
      ...common,
      language,
      rung,
      heading,
      text: words(rung),
      note: words(`${rung}-note`),
      offPaper: true,
    };
  };
  const summary = { heading: t('lesson-summary'), text: words('summary'), note: words('summary-note') };
  return {
    problem: true,
    aims: words('aims'),
    hardPoints: words('hard-points'),
    slides: [...lesson.map(slideOf), { kind: 'text', ...summary, minutes: SUMMARY_MINUTES, offPaper: true }],
  };
}

export function readyLesson(ready: Ready): Lesson {
  const { game, part, language = 'cpp' } = ready;
  const name = `lesson-${nameOf(ready)}`;
  const title = lookUp(name);
  if (part === 'class') return { title, ...wholeLesson(game, language) };
  if (part === 'questions') return { title, problem: true, slides: questionsOf(game) };
  const last = { heading: t('write-heading'), text: lookUp(`${name}-text`), note: lookUp(`${name}-note`) };
  const write: Slide = { kind: 'write', game: game.id, language, ...last, minutes: WRITING_MINUTES, offPaper: true };
  return { title, slides: [...codeQuestionsOf(game, language), write] };
}
