// The pack `runner`.
import init, { buildErrors, headers, libraries, prepare } from '../generated/lab/leitai.js';
import { buildC } from './c/build.ts';
import { type Bytes, loadFiles, MissingFile } from './packFiles.ts';
import { programIn } from './program.ts';
import { buildPython } from './python/build.ts';
import type { Runner } from './runner.ts';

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
    const { text, habits } = prepare(language, source.text);
    const job = { game, language, text, includes: [...headers(), ...libraries(game)], labWasm, onProgress, signal };
    const built = await (language === 'python' ? buildPython(job) : buildC(job));
    signal.throwIfAborted();
    if ('said' in built) return { build: { errors: buildErrors(language, source.text, built.said), habits } };
    return { build: { errors: [], habits }, program: programIn(built, signal) };
  } catch (error) {
    signal.throwIfAborted();
    // Nothing of the student's has run yet.
    const detail = error instanceof Error ? error.message : String(error);
    return { unavailable: error instanceof MissingFile ? 'missing' : 'browser', detail };
  }
};
