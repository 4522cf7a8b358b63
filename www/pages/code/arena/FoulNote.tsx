import type { Foul } from '../../../core/core.ts';
import { botHintInWords, foulInWords } from '../../../features/arena/words.ts';
import { faultInWords } from '../../../features/stepping/fault.ts';
import { Button } from '../../../ui/Button.tsx';
import { inSequence, t } from '../../../ui/i18n/language.ts';
import { Translatable } from '../../../ui/Text.tsx';
import type { PanelProps } from './state.ts';

/** A foul in words, with any line that the compiler found odd, and the way to its own line. */
export function FoulNote({ foul, state, goTo }: { foul: Foul } & Pick<PanelProps, 'state' | 'goTo'>) {
  const { cause, line } = foul;
  const { source, build } = state.gym.latest.value ?? {};
  const fault = cause.kind === 'not-built' ? cause.error : cause.kind === 'stopped' ? cause.fault : undefined;
  const form = source?.language === 'python' ? 'bot-gesture-in-python' : 'bot-gesture-in-c';
  const odd = build?.suspects.find((suspect) => suspect.line);
  const sentences = [
    foulInWords(foul),
    fault && botHintInWords(fault),
    cause.kind === 'not-a-gesture' ? t(form) : undefined,
    odd?.line ? t('bot-odd-line', { line: odd.line, cause: faultInWords(odd) }) : undefined,
  ];
  return (
    <>
      <Translatable text={inSequence(sentences)} />{' '}
      {line && <Button class="link" label={t('code-go-to', { line })} onClick={() => goTo(line)} />}
    </>
  );
}
