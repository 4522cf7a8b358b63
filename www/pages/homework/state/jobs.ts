import { job } from '../../../app/jobs/job.ts';
import {
  type ClassFile,
  type ClassOptions,
  type ComparedProgram,
  type Download,
  type Format,
  findCopies,
  type Likeness,
  type MarkedClass,
  markClass,
  type PlayedMatch,
  type Tournament,
  testSet,
  tournamentOf,
} from '../../../core/core.ts';
import { type GameAndRules, withMarker } from '../../../features/statement/marker.ts';
import { receive } from './receive.ts';

export const gather = job('homework-gather', receive, ['core', 'intake']);

export const mark = job<{ options: ClassOptions; files: ClassFile[] }, MarkedClass>(
  'homework-mark',
  ({ options, files }, progress) => markClass(options, files, progress),
);

export const compare = job<{ game: string; programs: ComparedProgram[] }, Likeness[]>(
  'homework-compare',
  ({ game, programs }) => findCopies(game, programs),
);

/** A match's record as JSON. Thousands of texts are stored and passed on far faster than as many objects. */
export type RecordText = string;

export interface KeptMatch extends Pick<PlayedMatch, 'entrants'> {
  text: RecordText;
}

export const parseMatch = ({ entrants, text }: KeptMatch): PlayedMatch => ({ entrants, record: JSON.parse(text) });

export const rank = job<{ entrants: number; matches: KeptMatch[] }, Tournament>(
  'homework-rank',
  ({ entrants, matches }) => tournamentOf(entrants, matches.map(parseMatch)),
);

export const deal = job<GameAndRules & { seed: string; roster: string; cases: number | undefined }, Download>(
  'homework-deal',
  (asked) => withMarker(asked, (marker) => marker.dealAll(asked.seed, asked.roster, asked.cases)),
);

export const makeTestSet = job<GameAndRules & { format: Format; seed: number; fair: boolean }, Download>(
  'homework-test-set',
  ({ game, rules, format, seed, fair }) => testSet(game, rules, format, seed, fair),
);
