// The way back to the starter, and to whatever has been replaced.
import { t, language as tongue } from '../../shell/i18n/language.ts';
import { orNotice } from '../../shell/session/notices.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Dialog } from '../../shell/ui/Dialog.tsx';
import { Listing } from '../../shell/ui/Text.tsx';
import { LANGUAGE_NAMES, type Written } from './source.ts';
import type { CodeProps } from './state.ts';

export function Versions({ state: { programs }, send, onClose }: CodeProps & { onClose(): void }) {
  const use = (program: Written) => () => {
    orNotice(send, { type: 'replace', program });
    onClose();
  };
  return (
    <Dialog title={t('code-versions')} onClose={onClose}>
      <Button label={t('code-starter')} onClick={use({ language: programs.language.value, text: '' })} />
      <p class="soft">{t('code-versions-about')}</p>
      {programs.versions.value.map((version) => (
        <div key={version.text} class="stack version">
          <div class="row spread">
            <h3>
              {LANGUAGE_NAMES[version.language]} · {new Date(version.time).toLocaleString(tongue.value)}
            </h3>
            <Button label={t('code-bring-back')} onClick={use(version)} />
          </div>
          <Listing text={version.text} />
        </div>
      ))}
    </Dialog>
  );
}
