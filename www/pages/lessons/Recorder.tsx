// Recording a teacher's program, and choosing the moment of its run that the reveal shows.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { asInputError, type InputError, isInputError } from '../../core/errors.ts';
import type { CodeSlide } from '../../features/lesson/lesson.ts';
import { record } from '../../features/stepping/record.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import { SlideRun } from './SlideCode.tsx';
import type { OpenSlide } from './slide.ts';

/** A recording holds only while this stays the same. */
export function whatIsRun({ game, language, code, params, beside }: CodeSlide): string {
  return JSON.stringify([game, language, code, { ...params, at: undefined }, beside]);
}

interface RecorderProps {
  slide: CodeSlide;
  opened: OpenSlide;
  change(changes: Partial<CodeSlide>): void;
}

export function Recorder({ slide, opened, change }: RecorderProps) {
  const state = useSignal<{ of: string; error?: InputError } | undefined>(undefined);
  // The teacher may go on typing, or leave the form, while the compiler loads.
  const latest = useRef<RecorderProps | undefined>(undefined);
  useLayoutEffect(() => {
    latest.current = { slide, opened, change };
    return () => (latest.current = undefined);
  });
  const asked = whatIsRun(slide);
  const current = state.value?.of === asked ? state.value : undefined;
  const isBusy = !!current && !current.error;

  async function start(): Promise<void> {
    state.value = { of: asked };
    const source = { language: slide.language, text: slide.code };
    const made = await record(opened.game, source, slide.params).catch(asInputError);
    if (!latest.current || whatIsRun(latest.current.slide) !== asked) return;
    state.value = isInputError(made) ? { of: asked, error: made } : undefined;
    if (!isInputError(made)) latest.current.change({ ...made, moment: made.recording.lines.length - 1 });
  }

  if (slide.recording) {
    return (
      <>
        <p class="soft small">{t('record-moment')}</p>
        <SlideRun slide={slide} opened={opened} at={slide.moment ?? 0} onMove={(moment) => change({ moment })} />
      </>
    );
  }
  return (
    <>
      <p class="soft small">{t('record-help')}</p>
      <Button label={t(isBusy ? 'record-busy' : 'record')} disabled={isBusy} onClick={start} />
      <Alert error={current?.error} />
    </>
  );
}
