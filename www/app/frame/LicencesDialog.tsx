import { embeddedText } from '../../core/embedded.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Send } from '../session/intents.ts';

export function LicencesDialog({ send }: { send: Send }) {
  return (
    <Dialog title={t('licences')} onClose={() => send({ type: 'dialog', dialog: undefined })}>
      <pre class="licences" lang="en" tabIndex={0}>
        {embeddedText('licences')}
      </pre>
    </Dialog>
  );
}
