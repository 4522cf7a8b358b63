// The buttons that add hand-ins, for those who do not drag them onto the page.
import { FileButton } from '../../../app/files/FileButton.tsx';
import { chooseFile } from '../../../app/files/read.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import type { ClassProps } from './marking.ts';

/** `about` says what to drop, while nothing has come. */
export function DropZone({ about, send, marking }: ClassProps & { about: string }) {
  const isEmpty = !marking.rows.some(({ files }) => files.length);
  return (
    <div class={isEmpty ? 'drop-zone stack' : 'row set-up'}>
      {isEmpty && <p>{about}</p>}
      <div class="row">
        <Button primary={isEmpty} label={t('class-files')} onClick={chooseFile} />
        <FileButton folder label={t('class-folder')} onFiles={(files) => send({ type: 'drop', files })} />
        {!!marking.held?.length && <Button label={t('class-clear')} onClick={() => send({ type: 'clearHandIns' })} />}
      </div>
    </div>
  );
}
