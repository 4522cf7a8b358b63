import { Dialog } from '../../ui/Dialog.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Send } from '../session/intents.ts';

/** The build puts the notices in the file as plain text (scripts/embed.ts). */
export function LicencesDialog({ send }: { send: Send }) {
  return (
    <Dialog title={t('licences')} onClose={() => send({ type: 'dialog', dialog: undefined })}>
      <pre class="licences" lang="en" tabIndex={0}>
        {document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent}
      </pre>
    </Dialog>
  );
}
