import { type Search, type Work, work } from '../../shell/core/core.ts';
import type { Params } from '../../shell/url/link.ts';
import { openTable } from './table.ts';

export const zombiesJobs = {
  search: (source: Params): Search | undefined => openTable(source).fullSearch(),
  work: (_: null): Work[] => work(),
};
