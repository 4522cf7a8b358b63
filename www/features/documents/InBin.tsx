import type { Send } from '../../app/session/intents.ts';
import type { Edit } from '../../app/storage/documents.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';

/** For a document that is open, and has been deleted in another tab or since its link was made. */
export function InBin({ restore, send }: { restore(): Edit; send: Send }) {
  return (
    <div class="differences" role="status">
      <p>{t('in-bin')}</p>
      <Button label={t('bin-restore')} onClick={() => send({ type: 'edit', edit: restore() })} />
    </div>
  );
}
