import { Dialog } from '../../ui/Dialog.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Shortcut } from '../../ui/keys.ts';
import type { Send } from '../session/intents.ts';

const CAPS: Record<string, string> = { ArrowRight: '→', ArrowLeft: '←' };

export function KeysDialog({ shortcuts, send }: { shortcuts: Shortcut[]; send: Send }) {
  return (
    <Dialog title={t('keys')} onClose={() => send({ type: 'dialog', dialog: undefined })}>
      <dl class="keys" tabIndex={0}>
        {shortcuts.map(({ keys, label }) => (
          <div key={label}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key === ' ' ? t('key-space') : (CAPS[key] ?? key)}</kbd>
              ))}
            </dt>
            <dd>{t(label)}</dd>
          </div>
        ))}
      </dl>
      <p class="soft small">{t('keys-escape')}</p>
    </Dialog>
  );
}
