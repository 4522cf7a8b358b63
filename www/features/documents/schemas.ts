// What each kind of document holds. docs/formats.md describes them. A restored backup is checked against these.
import * as v from 'valibot';
import { PARAMS } from '../../app/files/formats.ts';
import { arenaInfo, type Flaw, type HousePlayer, type Verdict } from '../../core/core.ts';
import { LANGUAGE_IDS } from '../../runners/languages.ts';
import { hasMessage } from '../../ui/i18n/language.ts';
import type { Slide } from '../lesson/lesson.ts';

const TEXT = v.optional(v.string());
const NUMBER = v.optional(v.number());
const FLAG = v.optional(v.boolean());
const LANGUAGE = v.picklist(LANGUAGE_IDS);
/** In milliseconds. A document that has `binnedAt` is in the bin. */
const DATES = { createdAt: v.number(), binnedAt: NUMBER };

/** The list stays as the teacher gave it, with all its columns. */
export const CLASS = v.object({ name: v.string(), roster: v.string(), ...DATES });

/** What the teacher has said of their own problem. Whatever is absent is read from its tests. */
const OWN_PROBLEM = v.object({
  statement: TEXT,
  samples: v.optional(v.array(v.object({ input: v.string(), output: v.string() }))),
  /** The id of its tests. */
  tests: TEXT,
  /** Which problem it is, among those tests. */
  name: TEXT,
  /** Programs must read NAME.in and write NAME.out. */
  fileName: TEXT,
  timeMs: NUMBER,
  memoryMib: NUMBER,
});

/** One class's part in an assignment. `delivery` changes whenever its hand-ins do, and is absent until then. */
const BATCH = v.object({
  classId: v.string(),
  delivery: TEXT,
  /** In the arena: the seed, if the teacher has drawn again, and those of our players who take part. */
  seed: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1))),
  housePlayers: v.optional(v.array(v.custom<HousePlayer>((name) => arenaInfo().ladder.includes(name as HousePlayer)))),
  /** The names that the teacher has given to bots, by the paths of their students' files. */
  botNames: v.optional(v.record(v.string(), TEXT)),
  /** Whether bots go by their students' names. */
  showsStudents: FLAG,
  ...DATES,
});

export const ASSIGNMENT = v.object({
  /** The task, as a link holds it. */
  params: PARAMS,
  /** The file that the input came from, with the key of its text. */
  inputFrom: v.optional(v.object({ path: v.string(), key: v.string() })),
  /** What is marked for a student who handed in both. */
  prefers: v.optional(v.picklist(['answers', 'programs'])),
  /** A program fails on whatever a real judge would reject. */
  exact: FLAG,
  own: OWN_PROBLEM,
  /** The assignments of one contest share their hand-ins, which are kept under its id. */
  contest: v.optional(v.object({ id: v.string(), problems: v.array(v.string()) })),
  batches: v.record(v.string(), BATCH),
  ...DATES,
});

export const FILE = v.object({
  path: v.string(),
  modified: v.string(),
  text: v.string(),
  flaw: v.optional(v.custom<Flaw>((name) => typeof name === 'string' && hasMessage(`flaw-${name}`))),
  owner: TEXT,
  counts: FLAG,
});

/** By path. */
export const FILES = v.record(v.string(), FILE);

/** By the keys of the gradebook's rows. */
export const MARKS = v.record(
  v.string(),
  v.object({
    score: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
    basis: TEXT,
    comment: TEXT,
    late: FLAG,
  }),
);

/** The rows of a batch as they were last worked out, so that a gradebook runs nobody's program. */
export const RESULTS = v.object({
  /** The class list that they were worked out with. */
  roster: TEXT,
  rows: v.array(
    v.object({
      student: v.object({ number: v.string(), name: v.string() }),
      score: NUMBER,
      isLate: v.boolean(),
      isMissing: v.boolean(),
      comment: v.string(),
      program: v.optional(v.object({ path: v.string(), language: LANGUAGE })),
    }),
  ),
  /** The marks of the tournament last played, which outlast the cache of its matches, and a change of bots. */
  tournament: v.optional(
    v.object({
      /** The key of its bots and its seed. */
      draw: v.string(),
      marks: v.array(
        v.object({
          /** The key of a student and their source. */
          bot: v.string(),
          verdict: v.custom<Verdict>((name) => typeof name === 'string' && hasMessage(`verdict-${name}`)),
          score: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100))),
        }),
      ),
    }),
  ),
});

/** Those rows counted, for the desk. They hold while `basis` and the class do, and `rosterKey` if it is given. */
export const PROGRESS = v.object({
  basis: v.string(),
  classId: v.string(),
  rosterKey: TEXT,
  handedIn: v.number(),
  missing: v.number(),
  open: v.number(),
});

export const LESSON = v.object({
  /** What links call it. */
  number: v.number(),
  title: v.string(),
  problem: v.optional(v.literal(true)),
  aims: TEXT,
  hardPoints: TEXT,
  /** By id, so that an edit finds its slide wherever another tab has moved it. `readSlide` checks the slide itself. */
  slides: v.record(v.string(), v.object({ position: v.number(), slide: v.custom<Slide>(Boolean), binnedAt: NUMBER })),
  ...DATES,
});

/** The file that a program was opened from, as far as Save needs it. */
const ORIGIN = v.object({ name: v.string(), encoding: TEXT, hasBom: FLAG, hasCrlf: FLAG });

export const DRAFT = v.object({
  language: v.optional(LANGUAGE),
  /** A language that has no text shows its starter. */
  texts: v.record(LANGUAGE, TEXT),
  origins: v.record(LANGUAGE, v.optional(ORIGIN)),
  /** What the student has done: `passed`, `harder`, and the id of each wrong program that they have broken. */
  feats: v.optional(v.record(v.string(), v.literal(true))),
  /** Texts that were replaced, and when, by id. */
  versions: v.record(v.string(), v.object({ language: LANGUAGE, text: v.string(), time: v.number() })),
});

export type SchoolClass = v.InferOutput<typeof CLASS>;
export type Assignment = v.InferOutput<typeof ASSIGNMENT>;
export type Batch = v.InferOutput<typeof BATCH>;
export type Files = v.InferOutput<typeof FILES>;
export type Marks = v.InferOutput<typeof MARKS>;
export type Results = v.InferOutput<typeof RESULTS>;
export type Progress = v.InferOutput<typeof PROGRESS>;
export type StoredLesson = v.InferOutput<typeof LESSON>;
export type Origin = v.InferOutput<typeof ORIGIN>;
export type Draft = v.InferOutput<typeof DRAFT>;
