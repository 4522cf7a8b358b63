import type { Foul } from '../../../core/core.ts';
import { foulInWords } from '../../../features/arena/words.ts';
import { hintInWords } from '../../../features/stepping/fault.ts';
import { Button } from '../../../ui/Button.tsx';
import { inSequence, t } from '../../../ui/i18n/language.ts';
import { Translatable } from '../../../ui/Text.tsx';
import type { PanelProps } from './state.ts';

/** A foul in words, with the way to its line. */
export function FoulNote({ foul, goTo }: { foul: Foul } & Pick<PanelProps, 'goTo'>) {
  const { cause, line } = foul;
  const fault = cause.kind === 'not-built' ? cause.error : cause.kind === 'stopped' ? cause.fault : undefined;
  return (
    <>
      <Translatable text={inSequence([foulInWords(foul), fault && hintInWords(fault)])} />{' '}
      {line && <Button class="link" label={t('code-go-to', { line })} onClick={() => goTo(line)} />}
    </>
  );
}
