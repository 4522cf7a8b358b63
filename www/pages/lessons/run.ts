// Going through a lesson: where a class or a student is in it, and what they have answered.

import { type Params, parseNumber, printUnless } from '../../app/links/params.ts';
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

export interface Run extends Stop {
  /** One student answers, and ends with a score. */
  alone: boolean;
  /** What is chosen on this slide. */
  guess: string | undefined;
  /** How far this slide's recording has been stepped, if at all: an index into its lines. */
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
  // Whoever goes on to Code has left the lesson, so the score comes first.
  const last = lesson.slides.length - (lesson.slides.length > 1 && lesson.slides.at(-1)?.kind === 'write' ? 2 : 1);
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

export function parseRun(params: Params, lesson: Lesson): Run {
  const alone = params.mode === 'alone';
  const counts = (text: string) =>
    text ? text.split('.').map((count) => numberIn('hands', count, 0, MOST_HANDS)) : [];
  return {
    ...parseStop(params, lesson, stopsOf(lesson, alone)),
    alone,
    guess: params.guess,
    line: parseNumber(params, 'line', 0, MOST_RECORDED),
    hands: params.hands?.split(',').map(counts) ?? [],
    answers: [...(params.answers ?? '').matchAll(/\(([A-Z]+)\)|([A-D])|./g)].map(
      ([, order, letter]) => order ?? letter ?? '',
    ),
  };
}

export function printRun(run: Run, lesson: Lesson): Params {
  const { slide, stage, alone, guess } = run;
  const isStart = stopIndex(stopsOf(lesson, alone), run) === 0 && guess === undefined;
  const numbered = (STAGES as readonly string[]).indexOf(stage);
  const place = { slide: String(slide + 1), stage: numbered < 0 ? stage : printUnless(numbered, 0) };
  const hands = Array.from(run.hands, (counts = []) => (counts.some(Boolean) ? counts.join('.') : ''));
  const answers = Array.from(run.answers, (answer = '') => (answer.length > 1 ? `(${answer})` : answer || '-'));
  return {
    mode: alone ? 'alone' : undefined,
    ...(isStart ? {} : place),
    guess,
    line: run.line?.toString(),
    hands: printUnless(hands.join().replace(/,+$/, ''), ''),
    answers: printUnless(answers.join(''), ''),
  };
}

export function step(run: Run, lesson: Lesson, by: number): Run {
  const stops = stopsOf(lesson, run.alone);
  const to = stops[clamp(stopIndex(stops, run) + by, 0, stops.length - 1)] as Stop;
  return { ...run, ...to, guess: to.slide === run.slide ? run.guess : undefined, line: undefined };
}

/** Where a slide's recording stands: at its start while it asks, and then at the telling moment, until it is stepped. */
export function lineOf({ line, stage }: Run, { recording, moment = 0 }: CodeSlide): number {
  return Math.min(line ?? (stage === 'question' ? 0 : moment), (recording?.lines.length ?? 1) - 1);
}

/** While a recording is asked about, a clicker goes through its lines before it leaves. Nothing once they run out. */
export function lineAfter(run: Run, lesson: Lesson, by: number): number | undefined {
  const slide = lesson.slides[run.slide];
  if (slide?.kind !== 'code' || run.stage !== 'question') return undefined;
  const line = lineOf(run, slide) + by;
  return slide.recording?.lines[line] === undefined ? undefined : line;
}

export function withHands(run: Run, choice: number, count: number): Run {
  const counts = LETTERS.map((_, i) => (i === choice ? count : (run.hands[run.slide]?.[i] ?? 0)));
  return { ...run, hands: Object.assign([...run.hands], { [run.slide]: counts }) };
}

/** The first answer stands. */
export function withAnswer(run: Run, letter: string): Run {
  const answers = Object.assign([...run.answers], { [run.slide]: run.answers[run.slide] || letter });
  return { ...run, answers, guess: undefined, line: undefined, stage: 'reason' };
}
