import type { Send } from '../../app/session/intents.ts';
import type { Sample } from '../../core/core.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';

export function SampleTexts({ input, output, send }: Sample & { send: Send }) {
  const texts = [
    ['sample-input', input],
    ['sample-output', output],
  ] as const;
  return (
    <div class="samples">
      {texts.map(([name, text]) => (
        <div key={name}>
          <div class="row spread">
            <h3 class="soft small">{t(name)}</h3>
            <Button class="link small unprinted" label={t('copy')} onClick={() => send({ type: 'copy', text })} />
          </div>
          <pre tabIndex={0}>{text}</pre>
        </div>
      ))}
    </div>
  );
}
