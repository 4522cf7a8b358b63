// Reads a saved lesson. docs/formats.md has the format.
import * as v from 'valibot';
import { LESSON_FORMAT, PARAMS, parseSaved, type Saved, validated } from '../../app/files/formats.ts';
import { checkSize } from '../../core/core.ts';
import { attempt, refuse } from '../../core/errors.ts';
import { levelsOf } from '../../core/games.ts';
import { LANGUAGE_IDS } from '../../runners/languages.ts';
import type { Game } from '../game/game.ts';
import { RECORDING } from '../stepping/recording.ts';
import { BESIDE, LETTERS, type Lesson, type Slide } from './lesson.ts';
import { isWholeOrder, MOST_LINES } from './order.ts';

const TEXT = v.optional(v.string(), '');
const INTEGER = v.pipe(v.number(), v.integer());
const LANGUAGE = v.picklist(LANGUAGE_IDS);
/** `false` is read as no flag at all, so that equal lessons print alike. */
const FLAG = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((flag) => flag === true || undefined),
  ),
);

const PLANNED = { note: TEXT, minutes: v.optional(v.pipe(INTEGER, v.minValue(0))), offPaper: FLAG };
const PROSE = { heading: TEXT, text: TEXT, ...PLANNED };
const WORDS = { question: TEXT, reason: TEXT, ...PLANNED };

const QUESTION_SLIDE = v.object({
  game: v.string(),
  params: PARAMS,
  ask: v.optional(v.string()),
  after: v.optional(PARAMS),
  choices: v.optional(v.pipe(v.array(v.string()), v.maxLength(LETTERS.length))),
  answer: v.optional(v.picklist(LETTERS)),
  statesRules: FLAG,
  ...WORDS,
});

const CODE_SLIDE = v.pipe(
  v.object({
    kind: v.picklist(['code', 'order']),
    game: v.string(),
    language: LANGUAGE,
    code: TEXT,
    params: v.optional(PARAMS, {}),
    after: v.optional(PARAMS),
    beside: v.optional(v.picklist(BESIDE)),
    focus: v.optional(v.string()),
    choices: v.pipe(v.array(v.string()), v.minLength(2)),
    answer: v.string(),
    lit: v.optional(INTEGER),
    recording: v.optional(RECORDING),
    moment: v.optional(INTEGER),
    ...WORDS,
  }),
  v.check(({ kind, choices, answer }) =>
    kind === 'order'
      ? choices.length <= MOST_LINES && isWholeOrder(choices, answer)
      : choices.length <= LETTERS.length && LETTERS.slice(0, choices.length).includes(answer),
  ),
  v.check(({ kind, beside, recording }) => beside !== 'run' || (kind === 'code' && !!recording)),
  v.transform((slide) => ({ ...slide, recording: slide.beside === 'run' ? slide.recording : undefined })),
  v.check(({ recording, moment }) => moment === undefined || recording?.lines[moment] !== undefined),
);

/** By their `kind`. A question has none. */
const SLIDES = new Map<unknown, v.GenericSchema<unknown, Slide>>([
  ['text', v.object({ kind: v.literal('text'), ...PROSE })],
  [
    'write',
    v.object({
      kind: v.literal('write'),
      game: v.string(),
      language: LANGUAGE,
      rung: v.optional(v.string()),
      ...PROSE,
    }),
  ],
  [
    'level',
    v.pipe(
      v.object({ kind: v.literal('level'), game: v.string(), level: INTEGER, ...PLANNED }),
      v.check(({ game, level }) => !!attempt(() => levelsOf(game)[level - 1]).value),
    ),
  ],
  ['watch', v.object({ kind: v.literal('watch'), game: v.string(), params: PARAMS, heading: TEXT, ...PLANNED })],
  ['code', CODE_SLIDE],
  ['order', CODE_SLIDE],
]);

const LESSON = v.object({
  title: v.string(),
  problem: FLAG,
  aims: v.optional(v.string()),
  hardPoints: v.optional(v.string()),
  slides: v.array(v.unknown()),
});

/** Throws, naming the slide's number, if it is damaged or is about an unknown game. */
export function readSlide(value: unknown, number: number, games: Game[]): Slide {
  const schema = v.pipe(
    SLIDES.get(Object(value).kind) ?? (QUESTION_SLIDE as v.GenericSchema<unknown, Slide>),
    v.check((slide) => slide.kind === 'text' || games.some(({ id }) => id === slide.game)),
  );
  return validated(schema, value, { message: 'lesson-damaged', args: { slide: number } });
}

/** Throws if it is damaged, or is not a lesson. */
export function readLesson(saved: Saved | undefined, games: Game[]): Lesson {
  if (saved?.format !== LESSON_FORMAT) refuse('not-a-lesson');
  const { slides, ...lesson } = validated(LESSON, saved);
  return { ...lesson, slides: slides.map((slide, i) => readSlide(slide, i + 1, games)) };
}

export function parseLesson(text: string, games: Game[]): Lesson {
  checkSize(new Blob([text]).size, true);
  return readLesson(parseSaved(text), games);
}
