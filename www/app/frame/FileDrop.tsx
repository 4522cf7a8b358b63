// The page's one file input, and files dropped anywhere on it.
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { asInputError } from '../../core/errors.ts';
import { coreStarted } from '../../core/wasm.ts';
import { t } from '../../ui/i18n/language.ts';
import { chosenFiles, type Dropped, droppedFiles } from '../files/read.ts';
import { openFiles, opening } from '../session/openFiles.ts';
import type { Session } from '../session/session.ts';

export function FileDrop({ session }: { session: Session }) {
  const hovering = useSignal(false);
  const take = (files: Dropped[] | Promise<Dropped[]>) => {
    opening.done = Promise.all([files, coreStarted])
      .then(([found]) => openFiles(session, found))
      .catch((thrown) => session.send({ type: 'notice', notice: { content: asInputError(thrown) } }));
  };

  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      hovering.value = event.type === 'dragover';
      if (event.type === 'drop') take(droppedFiles(event.dataTransfer));
    };
    const stop = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, stop);
    return () => stop.abort();
  }, []);

  return (
    <>
      <input
        id="file"
        data-testid="file"
        type="file"
        multiple
        hidden
        onChange={(event) => take(chosenFiles(event.currentTarget))}
      />
      {hovering.value && <div class="drop-hint">{t('drop-here')}</div>}
    </>
  );
}
