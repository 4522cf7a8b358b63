import { t } from '../i18n/language.ts';
import { Dialog } from '../ui/controls.tsx';
import { shortcuts } from '../ui/keys.ts';
import { dialog } from './presentMode.ts';

const CAPS: Record<string, string> = { ArrowRight: '→', ArrowLeft: '←' };

export function KeysDialog() {
  return (
    <Dialog title={t('keys')} onClose={() => (dialog.value = undefined)}>
      <dl class="keys" tabIndex={0}>
        {shortcuts().map(({ keys, label }) => (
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
