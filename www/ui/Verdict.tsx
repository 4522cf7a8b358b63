// The pieces of a result that Code and Homework share.
import { passes } from '../core/core.ts';
import { Icon } from './Icon.tsx';
import { lookUp, t } from './i18n/language.ts';
import { Listing } from './Text.tsx';

export function verdictName(code: string): string {
  return code === 'other-reading' ? t('another-interpretation') : lookUp(`verdict-${code}`);
}

export function VerdictMark({ code }: { code: string }) {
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
