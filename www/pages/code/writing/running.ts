// What comes before any run of the program in the editor.
import { useEffect } from 'preact/hooks';
import { opening } from '../../../app/session/openFiles.ts';
import { isTooLong, TOO_LONG } from '../../../runners/base/source.ts';
import { otherLanguage } from '../../../runners/languages.ts';
import { editorPack, loadEditor } from './editorPack.ts';
import { programOf, type WritingProps } from './state.ts';

/** Resolves to whether the program can be run. One that is in another language is first moved to that one's draft. */
export async function readyToRun({ state, send }: WritingProps): Promise<boolean> {
  state.stepper.close();
  await opening.done;
  // The starter comes with the editor.
  if (!editorPack.peek()) await loadEditor();
  const { text, language: chosen } = programOf(state);
  if (isTooLong(text)) {
    send({ type: 'notice', notice: { content: TOO_LONG } });
    return false;
  }
  // An old notice would cover the replay.
  send({ type: 'notice', notice: undefined });
  const language = otherLanguage(text, chosen);
  if (language) send({ type: 'replace', program: { language, text } });
  return true;
}

/** Ctrl+Enter, which unlike a page's shortcuts works while typing. `run` is given what has the focus. */
export function useRunKey(run: (focused: Element) => void): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const focused = event.target as Element;
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      // What is pasted for checking is sent by the same keys.
      if (focused.closest('dialog, .panel-hand')) return;
      event.preventDefault();
      run(focused);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
