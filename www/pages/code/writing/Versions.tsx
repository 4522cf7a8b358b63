// The way back to the starter, and to whatever has been replaced.

import { orNotice } from '../../../app/session/notices.ts';
import type { ProgramText } from '../../../runners/base/source.ts';
import { LANGUAGES } from '../../../runners/languages.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { locale, t } from '../../../ui/i18n/language.ts';
import { Listing } from '../../../ui/Text.tsx';
import { plainStarterOf, type WritingProps } from './state.ts';

export function Versions({ state, send, onClose }: WritingProps & { onClose(): void }) {
  const [{ programs }, plain] = [state, plainStarterOf(state)];
  const use = (program: ProgramText) => () => {
    orNotice(send, { type: 'replace', program });
    onClose();
  };
  return (
    <Dialog title={t('code-versions')} onClose={onClose}>
      <div class="row">
        <Button label={t('code-starter')} onClick={use({ language: programs.language, text: '' })} />
        {plain && <Button label={t('code-plain-starter')} onClick={use(plain)} />}
      </div>
      <p class="soft">{t('code-versions-about')}</p>
      {programs.versions.map((version) => (
        <div key={version.text} class="stack version">
          <div class="row spread">
            <h3>
              {LANGUAGES[version.language].name} · {new Date(version.time).toLocaleString(locale.value)}
            </h3>
            <Button label={t('code-bring-back')} onClick={use(version)} />
          </div>
          <Listing text={version.text} />
        </div>
      ))}
    </Dialog>
  );
}
