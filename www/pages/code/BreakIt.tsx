// Breaking a wrong program: the student reads it, and looks for an input on which it fails.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Breakage, runWrongProgram } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { gameInfo } from '../../core/games.ts';
import { CodeListing } from '../../features/stepping/CodeListing.tsx';
import { Button } from '../../ui/Button.tsx';
import { DraftBox, Form } from '../../ui/Field.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { Notes } from '../../ui/Text.tsx';
import { Texts } from '../../ui/Verdict.tsx';
import type { CodeProps } from './state.ts';
import { ChallengeHeading } from './WhatNext.tsx';
import { wrongProgram } from './wrongProgram.ts';

function Outcome({ id, breakage, isLive }: { id: string; breakage: Breakage; isLive: boolean }) {
  const { isBroken, expected, got, notes } = breakage;
  const kind = isLive ? 'margin' : 'output';
  return (
    <>
      <b class={isBroken ? 'good' : undefined}>{t(isBroken ? 'break-broken' : 'break-unbroken')}</b>
      <Texts
        texts={[
          [t(`break-expected-${kind}`), expected],
          [t(`break-got-${kind}`), got],
        ]}
      />
      <Notes notes={notes} />
      {isBroken && <p class="given-hint">{lookUp(`break-${id}`)}</p>}
    </>
  );
}

function Target({ id, onNext, state, drafts, send }: CodeProps & { id: string; onNext: (() => void) | undefined }) {
  const { problem, programs } = state;
  const [tried, setTried] = useState<{ input: string; breakage: Breakage }>();
  const [draft, result] = [drafts.break, useRef<HTMLDivElement>(null)];
  const input = draft?.text ?? problem.sample;
  const breakage = tried?.input === input ? tried.breakage : undefined;
  const program = wrongProgram(problem.id, id, programs.language);
  const submit = () => {
    const { value, error } = attempt(() => runWrongProgram(problem.id, id, input));
    send({ type: 'draft', name: 'break', draft: { text: input, error } });
    setTried(value && { input, breakage: value });
    if (value?.isBroken) programs.record(id);
  };
  // Here Ctrl+Enter tries the input, and does not run the student's own program.
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.stopPropagation();
    submit();
  };
  useLayoutEffect(() => tried && result.current?.scrollIntoView({ block: 'nearest' }), [tried]);
  return (
    <>
      <CodeListing {...program} lit={breakage?.isBroken ? program.wrongLine : undefined} />
      <div role="none" class="own" onKeyDown={onKeyDown}>
        <Form class="stack" onSubmit={submit}>
          <DraftBox
            code
            rows={4}
            label={t('break-input')}
            value={input}
            draft={draft?.error && draft}
            onType={(text) => send({ type: 'draft', name: 'break', draft: { text } })}
          />
          <div class="row">
            <Button primary={!breakage?.isBroken} label={t('break-try')} />
            {onNext && <Button primary={breakage?.isBroken} label={t('break-next')} onClick={onNext} />}
          </div>
        </Form>
        <div ref={result} class="stack" role="status" data-testid="breakage" data-broken={breakage?.isBroken}>
          {breakage && <Outcome id={id} breakage={breakage} isLive={!!problem.header} />}
        </div>
      </div>
    </>
  );
}

export function BreakIt(props: CodeProps) {
  const { problem, programs } = props.state;
  const ids = gameInfo(problem.id).wrongPrograms;
  const unbroken = ids.findIndex((id) => !programs.hasDone(id));
  const [index, setIndex] = useState(Math.max(0, unbroken));
  const id = ids[index] as string;
  const hasNext = index + 1 < ids.length && programs.hasDone(id);
  const onNext = () => {
    props.send({ type: 'draft', name: 'break', draft: undefined });
    setIndex(index + 1);
  };
  return (
    <div key={id} class="stack break-it">
      <ChallengeHeading title={t('break-title', { number: index + 1, count: ids.length })} send={props.send} />
      <p>{t(unbroken < 0 ? 'break-all-done' : 'break-task')}</p>
      <Target {...props} id={id} onNext={hasNext ? onNext : undefined} />
    </div>
  );
}
