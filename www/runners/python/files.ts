// Python's own files, which the page loads once for its programs, its bots and its rings.
import { type Files, loadFiles } from '../base/packFiles.ts';
import { PYTHON_FILES, PYTHON_SNAPSHOT } from './interpreter.ts';

let loading: Promise<Files> | undefined;

export async function loadPython(onProgress: (share: number) => void): Promise<Files> {
  loading ??= loadFiles(['python.worker.js', 'bot.worker.js', PYTHON_SNAPSHOT, ...PYTHON_FILES], onProgress);
  try {
    return await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}
