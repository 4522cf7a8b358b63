// The pack `runner`.
import en from '../../locales/en/source.ftl?raw';
import simplified from '../../locales/zh-Hans/source.ftl?raw';
import traditional from '../../locales/zh-Hant/source.ftl?raw';
import init, { buildErrors, headers, libraries, missingHeader, prepare, suspects } from '../generated/lab/leitai.js';
import { type Bytes, loadFiles, MissingFile } from './base/packFiles.ts';
import { buildC } from './c/build.ts';
import { LANGUAGES, type LanguageDescriptor } from './languages.ts';
import { buildPython } from './python/build.ts';
import type { Runner } from './runner.ts';
import type { Built, Job } from './sandbox/build.ts';
import { programIn } from './sandbox/program.ts';

export { traceRun } from './tracing/tracedRun.ts';

export const catalogues: Runner['catalogues'] = { en, 'zh-Hans': simplified, 'zh-Hant': traditional };

const BUILDERS: Record<LanguageDescriptor['compiler'], (job: Job) => Promise<Built>> = {
  clang: (job) => buildC('c', job),
  'clang++': (job) => buildC('cpp', job),
  cpython: buildPython,
};

let labWasm: Bytes | undefined;

async function startLab(): Promise<Bytes> {
  const bytes = (await loadFiles(['lab.wasm'], () => {}))['lab.wasm'] as Bytes;
  await init({ module_or_path: bytes });
  return bytes;
}

export const build: Runner['build'] = async (source, onProgress, signal) => {
  const { game, language } = source;
  try {
    labWasm ??= await startLab();
    const { text, habits, traits } = prepare(language, source.text, !!source.usesNamedFiles);
    const job = {
      game,
      language,
      text,
      written: source.text,
      includes: [...headers(), ...libraries(game)],
      labWasm,
      onProgress,
      signal,
    };
    const built = await BUILDERS[LANGUAGES[language].compiler](job);
    signal.throwIfAborted();
    const { toolOutput, launcher } = built;
    if (!launcher)
      return { build: { errors: buildErrors(language, source.text, toolOutput), habits, suspects: [], traits } };
    const forgotten = missingHeader(language, source.text);
    if (forgotten) return { build: { errors: [forgotten], habits, suspects: [], traits } };
    const suspected = suspects(language, source.text, toolOutput);
    return { build: { errors: [], habits, suspects: suspected, traits }, program: programIn(launcher, signal) };
  } catch (error) {
    signal.throwIfAborted();
    // The student's code has not run yet, so it is not to blame.
    const detail = error instanceof Error ? error.message : String(error);
    return { unavailable: error instanceof MissingFile ? 'missing' : 'browser', detail };
  }
};
