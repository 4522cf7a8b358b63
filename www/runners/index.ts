// The pack `runner`.

import en from '../../locales/en/source.ftl?raw';
import simplified from '../../locales/zh-Hans/source.ftl?raw';
import traditional from '../../locales/zh-Hant/source.ftl?raw';
import init, {
  arenaInfo,
  buildErrors,
  headers,
  libraries,
  missingHeader,
  prepare,
  suspects,
} from '../generated/lab/leitai.js';
import { within } from './base/lifetime.ts';
import { type Bytes, loadFiles, MissingFile } from './base/packFiles.ts';
import { ARENA_ID, type Source } from './base/source.ts';
import { buildC, closeCompiler } from './c/build.ts';
import { LANGUAGES, type LanguageDescriptor } from './languages.ts';
import { buildPython } from './python/build.ts';
import { buildPythonBot, closeChecker } from './python/buildBot.ts';
import { botOf } from './ring/botOf.ts';
import { ringIn } from './ring/ring.ts';
import type { Runner } from './runner.ts';
import { botRequest } from './sandbox/bot.ts';
import type { Built, Job } from './sandbox/build.ts';
import { programIn } from './sandbox/program.ts';
import type { BuildChangeable } from './suspects/copies.ts';
import { isConfirmed } from './suspects/mend.ts';
import { searchFor } from './suspects/search.ts';
import { traceRun } from './tracing/tracedRun.ts';

export { traceRun };

export const catalogues: Runner['catalogues'] = { en, 'zh-Hans': simplified, 'zh-Hant': traditional };

const BUILDERS: Record<LanguageDescriptor['compiler'], (job: Job) => Promise<Built>> = {
  clang: (job) => buildC('c', job),
  'clang++': (job) => buildC('cpp', job),
  cpython: (job) => (job.game === ARENA_ID ? buildPythonBot(job) : buildPython(job)),
};

let labWasm: Bytes | undefined;

async function startLab(): Promise<Bytes> {
  const bytes = (await loadFiles(['lab.wasm'], () => {}))['lab.wasm'] as Bytes;
  await init({ module_or_path: bytes });
  return bytes;
}

const prepared = ({ language, usesNamedFiles }: Source, text: string) => prepare(language, text, !!usesNamedFiles);

const buildChangeable: BuildChangeable = async (source, onProgress, signal) => {
  const { game, language } = source;
  try {
    labWasm ??= await startLab();
    const { text, habits, traits } = prepared(source, source.text);
    const includes = [...headers(), ...(game === ARENA_ID ? arenaInfo().libraries : libraries(game))];
    const job = { game, language, text, written: source.text, includes, labWasm, onProgress, signal };
    const built = await BUILDERS[LANGUAGES[language].compiler](job);
    signal.throwIfAborted();
    const { toolOutput, error, launcher, compiled, script, rebuild } = built;
    if (error) return { build: { errors: [error], habits, suspects: [], traits } };
    if (!launcher)
      return { build: { errors: buildErrors(language, source.text, toolOutput), habits, suspects: [], traits } };
    const forgotten = missingHeader(language, source.text);
    if (forgotten) return { build: { errors: [forgotten], habits, suspects: [], traits } };
    const suspected = suspects(language, source.text, toolOutput);
    const buildCopy = async (changed: string) => {
      const copy = await rebuild?.(prepared(source, changed).text);
      return { toolOutput: copy?.toolOutput ?? '', program: copy?.launcher && programIn(copy.launcher, signal) };
    };
    const build = { errors: [], habits, suspects: suspected, traits };
    return { build, program: programIn(launcher, signal), compiled, script, buildCopy: rebuild && buildCopy };
  } catch (error) {
    signal.throwIfAborted();
    // The student's code has not run yet, so it is not to blame.
    const detail = error instanceof Error ? error.message : String(error);
    return { unavailable: error instanceof MissingFile ? 'missing' : 'browser', detail };
  }
};

export const build: Runner['build'] = buildChangeable;

export const findSuspects: Runner['findSuspects'] = (failure, signal) => searchFor(failure, buildChangeable, signal);

export const confirmMend: Runner['confirmMend'] = (proposal, signal) => isConfirmed(proposal, buildChangeable, signal);

export const buildBot: Runner['buildBot'] = async (text, onProgress, signal) => {
  // A bot is run in a ring, so its program is not kept.
  const lifetime = within(signal);
  try {
    signal.throwIfAborted();
    const built = await buildChangeable({ ...text, game: ARENA_ID }, onProgress, lifetime.signal);
    return 'unavailable' in built ? built : botOf(built.build, built);
  } finally {
    lifetime.abort();
  }
};

export const closeCompilers: Runner['closeCompilers'] = async () => {
  await Promise.all([closeCompiler(), closeChecker()]);
};

export const openRing: Runner['openRing'] = (signal) => ringIn(async () => (labWasm ??= await startLab()), signal);

export const traceBot: Runner['traceBot'] = (program, calls, seed) => {
  const { limits } = arenaInfo();
  const request = { ...botRequest(seed, limits), bot: { ...calls, limits, seed } };
  return traceRun(program, request, { count: calls.shown.length, codes: calls.codes });
};
