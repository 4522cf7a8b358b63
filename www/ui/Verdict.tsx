// The pieces of a result that Code and Homework share.
import { passes, type Verdict } from '../core/core.ts';
import { Icon } from './Icon.tsx';
import { t } from './i18n/language.ts';
import { Listing } from './Text.tsx';

export function verdictName(code: Verdict): string {
  return code === 'other-reading' ? t('another-interpretation') : t(`verdict-${code}`);
}

export function VerdictMark({ code }: { code: Verdict }) {
  const isRight = passes(code);
  return (
    <b class={isRight ? 'good' : 'bad'}>
      <Icon name={isRight ? 'check' : 'close'} /> {verdictName(code)}
    </b>
  );
}

export function Texts({ texts }: { texts: [string, string][] }) {
  return (
    <div class="texts">
      {texts.map(
        ([label, text]) =>
          text && (
            <div key={label}>
              <p class="soft small">{label}</p>
              <Listing text={text} />
            </div>
          ),
      )}
    </div>
  );
}
