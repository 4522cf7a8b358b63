import { strToU8, zipSync } from 'fflate';
import { type Diagnosis, type Download, type Format, type Marks, testSet } from '../../shell/core/core.ts';
import { job } from '../../shell/jobs/job.ts';
import { readBatch } from './gather.ts';
import type { HandIn } from './handIn.ts';
import { type Assignment, withMarker } from './marker.ts';

interface Archive {
  /** Nothing if there are no files. */
  zip: Uint8Array<ArrayBuffer> | undefined;
  uncaught: string[];
}

interface Checking extends Assignment {
  input: string;
  strict: boolean;
}

function archive({ files, uncaught }: Download): Archive {
  const entries = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
  return { zip: files.length ? (zipSync(entries) as Uint8Array<ArrayBuffer>) : undefined, uncaught };
}

export const gather = job('homework-gather', readBatch);

export const diagnose = job<Checking & { output: string }, Diagnosis>('homework-diagnose', (asked) =>
  withMarker(asked, (marker) => marker.diagnose(asked.input, asked.output, asked.strict)),
);

export const markClass = job<Checking & { seed: string | undefined; roster: string; handIns: HandIn[] }, Marks>(
  'homework-mark',
  ({ input, seed, roster, strict, handIns, ...assignment }, progress) =>
    withMarker(assignment, (marker) => {
      for (const { path, size, bytes } of handIns) marker.add(path, size, bytes);
      return marker.mark(input, seed, roster, strict, (done: number) => progress(done / handIns.length));
    }),
);

export const deal = job<Assignment & { seed: string; roster: string }, Archive>('homework-deal', (asked) =>
  archive(withMarker(asked, (marker) => marker.dealAll(asked.seed, asked.roster))),
);

export const makeTestSet = job<Assignment & { format: Format; seed: number; fair: boolean }, Archive>(
  'homework-test-set',
  ({ game, rules, format, seed, fair }) => archive(testSet(game, rules, format, seed, fair)),
);
