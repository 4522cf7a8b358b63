// A student's own check: of an output, or of a log with a line per step.
import { useMemo } from 'preact/hooks';
import { chooseFile } from '../../app/files/read.ts';
import { JobStatus, useResult } from '../../app/jobs/useJob.tsx';
import { printUnless } from '../../app/links/params.ts';
import { orNotice } from '../../app/session/notices.ts';
import { TextForm } from '../../app/session/TextForm.tsx';
import { attempt } from '../../core/errors.ts';
import { withMarker } from '../../features/judging/marker.ts';
import { AnswerReport } from '../../features/judging/Report.tsx';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/Field.tsx';
import { say, t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import { gameAndRules, inputOf } from './state/assignment.ts';
import { judgeAnswer } from './state/jobs.ts';
import type { HomeworkProps } from './state/state.ts';

/** What both boxes share. An input that was typed but not yet run is surely the one that is meant. */
function checking({ drafts, send }: HomeworkProps) {
  const typed = drafts.in?.text;
  const before = () => typed === undefined || !send({ type: 'text', name: 'in', text: typed });
  return { drafts, send, before, action: 'check', pending: 'not-checked' } as const;
}

export function OneAnswer(props: HomeworkProps) {
  const { state, send } = props;
  const { output, strict } = state;
  const asked = { ...gameAndRules(state), input: inputOf(state), strict };
  const run = useResult(judgeAnswer, output === undefined ? undefined : { ...asked, output }, [
    ...Object.values(asked),
    output,
  ]);
  return (
    <>
      <TextForm
        {...checking(props)}
        name="out"
        label={t('output-text')}
        rows={3}
        placeholder={state.problem.answer?.output}
        value={output ?? ''}
      >
        <Button label={t('input-open')} onClick={chooseFile} />
      </TextForm>
      <JobStatus run={run} />
      {run.result && <AnswerReport judgement={run.result} route={asked.game} send={send} />}
    </>
  );
}

export function Steps(props: HomeworkProps) {
  const { state, send } = props;
  const { log, case: number, read } = state;
  const [assignment, input] = [gameAndRules(state), inputOf(state)];
  const checked = useMemo(
    () =>
      log === undefined
        ? undefined
        : attempt(() => withMarker(assignment, (marker) => marker.checkSteps(input, number, log))),
    [assignment.game, assignment.rules, input, log, number],
  );
  const words = state.problem.answer?.log;
  const found = checked?.value;
  const replay = (step: number) => {
    const params = { in: input, log, case: String(number), at: String(step), rules: printUnless(state.rules, '') };
    orNotice(send, { type: 'open', link: { route: assignment.game, params } });
  };
  return (
    <>
      <TextForm
        {...checking(props)}
        name="log"
        label={words ? t(words.label) : ''}
        rows={8}
        placeholder={words?.example}
        value={log ?? ''}
      >
        {read.cases > 1 && (
          <NumberField
            label={t('which-case')}
            value={number}
            min={1}
            max={read.cases}
            onCommit={(chosen) => send({ type: 'options', options: { case: chosen } })}
          />
        )}
      </TextForm>
      <Alert error={checked?.error} />
      <div role="status">
        {found && <p class={found.kind === 'right' ? 'outcome good' : 'outcome bad'}>{say('steps', found)}</p>}
      </div>
      {found && (
        <Button icon="play" label={t('replay-step', { step: found.step })} onClick={() => replay(found.step)} />
      )}
    </>
  );
}
