import { job } from '../../../app/jobs/job.ts';
import {
  type ClassFile,
  type ClassOptions,
  type Download,
  type Format,
  type Judgement,
  type MarkedClass,
  markClass,
  testSet,
} from '../../../core/core.ts';
import { type GameAndRules, withMarker } from '../../../features/judging/marker.ts';
import { receive } from './receive.ts';

export const gather = job('homework-gather', receive, ['core', 'intake']);

export const judgeAnswer = job<GameAndRules & { input: string; output: string; strict: boolean }, Judgement>(
  'homework-judge-answer',
  (asked) => withMarker(asked, (marker) => marker.judge(asked.input, asked.output, asked.strict)),
);

export const mark = job<{ options: ClassOptions; files: ClassFile[] }, MarkedClass>(
  'homework-mark',
  ({ options, files }, progress) => markClass(options, files, progress),
);

export const deal = job<GameAndRules & { seed: string; roster: string; cases: number | undefined }, Download>(
  'homework-deal',
  (asked) => withMarker(asked, (marker) => marker.dealAll(asked.seed, asked.roster, asked.cases)),
);

export const makeTestSet = job<GameAndRules & { format: Format; seed: number; fair: boolean }, Download>(
  'homework-test-set',
  ({ game, rules, format, seed, fair }) => testSet(game, rules, format, seed, fair),
);
