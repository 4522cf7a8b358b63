// Going through a lesson: where a class or a student is in it, and what they have answered.

import { type Params, parseFlag, parseNumber, printFlag, printUnless } from '../../app/links/params.ts';
import { numberIn } from '../../core/core.ts';
import { type CodeSlide, isAsking, LETTERS, type Lesson, opensProblem } from '../../features/lesson/lesson.ts';
import { MOST_RECORDED } from '../../features/stepping/recording.ts';
import { clamp } from '../../ui/numbers.ts';

/** A link gives these by number. */
const STAGES = ['question', 'reveal', 'reason'] as const;
export const MOST_HANDS = 999;

export interface Stop {
  /** From 0. */
  slide: number;
  stage: (typeof STAGES)[number] | 'problem' | 'score';
}

export interface LessonProgress extends Stop {
  /** One student answers, and ends with a score. */
  alone: boolean;
  /** The lesson has opened its starter code, so the draft in Code is this lesson's own. */
  isCoding: boolean;
  /** What is chosen on this slide. */
  guess: string | undefined;
  /** How far this slide has been stepped, if at all: an index into its recording's lines, or a step of its scene. */
  line: number | undefined;
  /** For each slide: the hands counted for each letter, or the letter or order that the student has given. */
  hands: number[][];
  answers: string[];
}

/** Each press of Next. A student alone gets the answer and its reason together. */
export function stopsOf(lesson: Lesson, alone: boolean): Stop[] {
  const stops = lesson.slides.flatMap((content, slide) => {
    const stages: Stop['stage'][] = ['question'];
    if (isAsking(content) && !alone) stages.push('reveal');
    if (isAsking(content) && (alone || content.reason.trim())) stages.push('reason');
    if (opensProblem(lesson, slide)) stages.unshift('problem');
    return stages.map((stage) => ({ slide, stage }));
  });
  // Whoever goes on to Code has left the lesson, and a summary has the last word, so the score comes before either.
  const closing = lesson.slides.at(-1)?.kind;
  const last = lesson.slides.length - (lesson.slides.length > 1 && (closing === 'write' || closing === 'text') ? 2 : 1);
  if (alone) stops.splice(stops.filter(({ slide }) => slide <= last).length, 0, { slide: last, stage: 'score' });
  return stops;
}

export function stopIndex(stops: Stop[], { slide, stage }: Stop): number {
  return stops.findIndex((stop) => stop.slide === slide && stop.stage === stage);
}

function parseStop(params: Params, lesson: Lesson, stops: Stop[]): Stop {
  const slide = (parseNumber(params, 'slide', 1, lesson.slides.length) ?? 1) - 1;
  const here = stops.filter((stop) => stop.slide === slide && stop.stage !== 'score');
  if (params.stage === 'score') return (stops.find(({ stage }) => stage === 'score') ?? stops.at(-1)) as Stop;
  if (params.stage === 'problem' || (params.slide ?? params.stage ?? params.guess) === undefined)
    return here[0] as Stop;
  const wanted = STAGES.slice(parseNumber(params, 'stage', 0, STAGES.length - 1) ?? 0);
  return here.find(({ stage }) => wanted.some((later) => later === stage)) ?? (here.at(-1) as Stop);
}

export function parseProgress(params: Params, lesson: Lesson): LessonProgress {
  const alone = params.mode === 'alone';
  const counts = (text: string) =>
    text ? text.split('.').map((count) => numberIn('hands', count, 0, MOST_HANDS)) : [];
  return {
    ...parseStop(params, lesson, stopsOf(lesson, alone)),
    alone,
    isCoding: parseFlag(params, 'coding'),
    guess: params.guess,
    line: parseNumber(params, 'line', 0, MOST_RECORDED),
    hands: params.hands?.split(',').map(counts) ?? [],
    answers: [...(params.answers ?? '').matchAll(/\(([A-Z]+)\)|([A-D])|./g)].map(
      ([, order, letter]) => order ?? letter ?? '',
    ),
  };
}

export function printProgress(progress: LessonProgress, lesson: Lesson): Params {
  const { slide, stage, alone, guess } = progress;
  const isStart = stopIndex(stopsOf(lesson, alone), progress) === 0 && guess === undefined;
  const numbered = (STAGES as readonly string[]).indexOf(stage);
  const position = { slide: String(slide + 1), stage: numbered < 0 ? stage : printUnless(numbered, 0) };
  const hands = Array.from(progress.hands, (counts = []) => (counts.some(Boolean) ? counts.join('.') : ''));
  const answers = Array.from(progress.answers, (answer = '') => (answer.length > 1 ? `(${answer})` : answer || '-'));
  return {
    mode: alone ? 'alone' : undefined,
    ...(isStart ? {} : position),
    coding: printFlag(progress.isCoding),
    guess,
    line: progress.line?.toString(),
    hands: printUnless(hands.join().replace(/,+$/, ''), ''),
    answers: printUnless(answers.join(''), ''),
  };
}

export function step(progress: LessonProgress, lesson: Lesson, by: number): LessonProgress {
  const stops = stopsOf(lesson, progress.alone);
  const to = stops[clamp(stopIndex(stops, progress) + by, 0, stops.length - 1)] as Stop;
  return { ...progress, ...to, guess: to.slide === progress.slide ? progress.guess : undefined, line: undefined };
}

/** Where a slide's recording stands: at its start while it asks, and then at the telling moment, until it is stepped. */
export function lineOf({ line, stage }: LessonProgress, { recording, moment = 0 }: CodeSlide): number {
  return Math.min(line ?? (stage === 'question' ? 0 : moment), (recording?.lines.length ?? 1) - 1);
}

/** The next line of a question's recording, which a clicker steps through first. Undefined once they run out. */
export function lineAfter(progress: LessonProgress, lesson: Lesson, by: number): number | undefined {
  const slide = lesson.slides[progress.slide];
  if (slide?.kind !== 'code' || progress.stage !== 'question') return undefined;
  const line = lineOf(progress, slide) + by;
  return slide.recording?.lines[line] === undefined ? undefined : line;
}

export function withHands(progress: LessonProgress, choice: number, count: number): LessonProgress {
  const counts = LETTERS.map((_, i) => (i === choice ? count : (progress.hands[progress.slide]?.[i] ?? 0)));
  return { ...progress, hands: Object.assign([...progress.hands], { [progress.slide]: counts }) };
}

/** The first answer stands. */
export function withAnswer(progress: LessonProgress, letter: string): LessonProgress {
  const answers = Object.assign([...progress.answers], {
    [progress.slide]: progress.answers[progress.slide] || letter,
  });
  return { ...progress, answers, guess: undefined, line: undefined, stage: 'reason' };
}
