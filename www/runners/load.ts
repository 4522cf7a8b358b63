import { loadPack } from '../core/packs.ts';
import { addCatalogues } from '../ui/i18n/language.ts';
import type { Unavailable } from './base/source.ts';
import type { Runner } from './runner.ts';

export const NO_RUNNER: Unavailable = { unavailable: 'missing', detail: 'lab/runner.js' };

/** The pack `runner`, with its sentences added to the page's. */
export async function loadRunner(): Promise<Runner | undefined> {
  const runner = await loadPack<Runner>('runner');
  if (runner) addCatalogues(runner.catalogues);
  return runner;
}

export async function buildProgram(...request: Parameters<Runner['build']>): ReturnType<Runner['build']> {
  const runner = await loadRunner();
  return runner?.build(...request) ?? NO_RUNNER;
}
