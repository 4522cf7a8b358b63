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
  testSet,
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

export const deal = job<GameAndRules & { seed: string; roster: string; cases: number | undefined }, Download>(
  'homework-deal',
  (asked) => withMarker(asked, (marker) => marker.dealAll(asked.seed, asked.roster, asked.cases)),
);

export const makeTestSet = job<GameAndRules & { format: Format; seed: number; fair: boolean }, Download>(
  'homework-test-set',
  ({ game, rules, format, seed, fair }) => testSet(game, rules, format, seed, fair),
);
