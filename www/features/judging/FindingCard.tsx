// One thing that is wrong. What would give the mend away waits to be asked for.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import type { Finding } from '../../core/core.ts';
import { Button } from '../../ui/Button.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { Translatable } from '../../ui/Text.tsx';
import { Texts } from '../../ui/Verdict.tsx';
import type { Problem } from '../statement/problem.ts';
import type { Stepper } from '../stepping/stepper.ts';
import { inWords } from './judging.ts';

/** Where a judgement is shown: in one of Code's tabs, or to a teacher who is marking. */
export interface ReportPlace {
  state: { problem: Problem; stepper: Stepper; tab: 'check' | 'own' | 'hand' | 'problem' | 'solution' | 'class' };
  send: Send;
  tryInput?(input: string): void;
  goTo(line: number): void;
}

interface FindingProps extends ReportPlace {
  finding: Finding;
  heading: ComponentChildren;
  /** The way to the other findings. */
  pager: ComponentChildren;
  stepButton: ComponentChildren;
}

export function FindingCard({ finding, heading, pager, stepButton, state, send, tryInput, goTo }: FindingProps) {
  const { what, why, hints, probably, suspicion, line, said, replay } = finding;
  const given = useSignal(0);
  // With no replay to show the input, it is all there is to look at.
  const showsExample = useSignal(!replay);
  const isStepping = !!state.stepper.current.value;
  // The stage then shows it, and needs the room.
  useLayoutEffect(() => {
    if (isStepping) showsExample.value = false;
  }, [isStepping]);
  const example = state.tab === 'own' ? undefined : finding.example;
  return (
    <div class="stack finding">
      {heading}
      <h2>
        <Translatable text={inWords(what)} />
      </h2>
      {why && (
        <p>
          <Translatable text={inWords(why)} />
        </p>
      )}
      {suspicion && line && (
        <p class="given-hint">
          <Translatable text={t('suspicion', { line, slip: inWords(suspicion) })} />
        </p>
      )}
      {probably && (
        <p class="soft">
          <Translatable text={t('code-probably', { mistake: lookUp(`mistake-${probably}`) })} />
        </p>
      )}
      <Texts texts={[[t('code-said'), said]]} />
      {hints.slice(0, given.value).map((hint, i) => (
        <p key={hint.id} class="given-hint">
          <b>{i + 1}</b> <Translatable text={inWords(hint)} />
        </p>
      ))}
      <div class="row">
        {stepButton}
        {line && <Button label={t('code-go-to', { line })} onClick={() => goTo(line)} />}
        {hints.length > 0 && (
          <Button
            label={t(given.value ? 'code-next-hint' : 'code-hint')}
            disabled={given.value === hints.length}
            onClick={() => given.value++}
          />
        )}
        {example && (
          <Button
            label={t('code-example')}
            pressed={showsExample.value}
            onClick={() => (showsExample.value = !showsExample.value)}
          />
        )}
        {pager}
      </div>
      {example && showsExample.value && (
        <>
          <Texts
            texts={[
              [t('sample-input'), example.input],
              [t('code-expected'), example.expected],
              [t('got'), example.expected && (example.got || t('code-nothing'))],
            ]}
          />
          <div class="row">
            <Button label={t('copy-input')} onClick={() => send({ type: 'copy', text: example.input })} />
            {tryInput && state.tab !== 'hand' && (
              <Button label={t('code-try')} onClick={() => tryInput(example.input)} />
            )}
          </div>
        </>
      )}
    </div>
  );
}
