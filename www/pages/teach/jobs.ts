import type { Dropped } from '../../app/files/read.ts';
import { readList } from '../../app/files/unpack.ts';
import { job } from '../../app/jobs/job.ts';

export const openList = job<Dropped[], string>('teach-open-list', (files) => readList(files), ['core', 'intake']);
