import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Send } from '../session/intents.ts';
import { saveOfflineCopy } from '../storage/offline.ts';

export function SaveOffline({ send }: { send: Send }) {
  return (
    <div class="row">
      <Button label={t('save-offline')} onClick={() => saveOfflineCopy(send)} />
      <span class="soft small">{t('save-offline-about')}</span>
    </div>
  );
}
