// What a program printed for one input: its answer, or a line for each step.
import { useMemo } from 'preact/hooks';
import { chooseFile } from '../../app/files/read.ts';
import { JobStatus, useResult } from '../../app/jobs/useJob.tsx';
import { printUnless } from '../../app/links/params.ts';
import { EDITABLE } from '../../app/session/drafts.ts';
import { orNotice } from '../../app/session/notices.ts';
import { TextForm } from '../../app/session/TextForm.tsx';
import type { StepCheck } from '../../core/core.ts';
import { isStudentsPackage } from '../../core/embedded.ts';
import { AnswerReport } from '../../features/judging/Report.tsx';
import { gameAndRules, inputFor, readInput } from '../../features/statement/task.ts';
import { StudentNumber } from '../../features/student/StudentNumber.tsx';
import { studentNumber } from '../../features/student/student.ts';
import { Button } from '../../ui/Button.tsx';
import { DraftBox, NumberField } from '../../ui/Field.tsx';
import { say, t } from '../../ui/i18n/language.ts';
import { Listing, Notes } from '../../ui/Text.tsx';
import { checkOutput } from './jobs.ts';
import type { CodeProps } from './state.ts';

function Steps({ state, send, input, found, cases }: CodeProps & { input: string; found: StepCheck; cases: number }) {
  const { problem, rules, output: log, case: number } = state;
  const replay = () => {
    const params = { in: input, log, case: String(number), at: String(found.step), rules: printUnless(rules, '') };
    orNotice(send, { type: 'open', link: { route: problem.id, params } });
  };
  return (
    <>
      <p role="status" class={found.kind === 'right' ? 'outcome good' : 'outcome bad'}>
        {say('steps', found)}
      </p>
      <div class="row fields">
        <Button icon="play" label={t('replay-step', { step: found.step })} onClick={replay} />
        {cases > 1 && (
          <NumberField
            label={t('which-case')}
            value={number}
            min={1}
            max={cases}
            onCommit={(chosen) => send({ type: 'options', options: { case: chosen } })}
          />
        )}
      </div>
    </>
  );
}

function Output(props: CodeProps & { input: string }) {
  const { state, drafts, send, input } = props;
  const { problem, output, strict, isLog, seed } = state;
  const read = useMemo(() => readInput({ ...state, input }), [input, state.rules]);
  const asked = { ...gameAndRules(state), input, strict, isLog, case: Math.min(state.case, read.cases) };
  const run = useResult(checkOutput, output === undefined ? undefined : { ...asked, output }, [
    ...Object.values(asked),
    output,
  ]);
  const { result } = run;
  const typed = seed === undefined ? drafts.in?.text : undefined;
  const log = problem.answer?.log;
  return (
    <>
      <Notes notes={read.notes} />
      <TextForm
        name="out"
        label={t('output-text')}
        rows={4}
        placeholder={problem.answer?.output}
        value={output ?? ''}
        action="check"
        pending="not-checked"
        before={() => typed === undefined || !send({ type: 'text', name: 'in', text: typed })}
        drafts={drafts}
        send={send}
      >
        <Button label={t('input-open')} onClick={chooseFile} />
      </TextForm>
      <JobStatus run={run} />
      {typed !== undefined && result && <p class="differences">{t('not-checked')}</p>}
      {result && 'verdict' in result && <AnswerReport judgement={result} route={problem.id} send={send} />}
      {result && 'step' in result && <Steps {...props} found={result} cases={read.cases} />}
      {log && (
        <details>
          <summary>{t('paste-log')}</summary>
          <p class="small">{t(log.label)}</p>
          <Listing text={log.example} />
        </details>
      )}
    </>
  );
}

export function PasteForInput(props: CodeProps) {
  const { state, drafts, send } = props;
  const { rules, seed, cases } = state;
  const input = useMemo(
    () => inputFor(state, studentNumber.value),
    [state.input, rules, seed, cases, studentNumber.value],
  );
  if (input === undefined) return isStudentsPackage ? <p>{t('paste-needs-number')}</p> : <StudentNumber />;
  const type = (text: string) => send({ type: 'draft', name: 'in', draft: text === input ? undefined : { text } });
  return (
    <>
      {seed !== undefined || input.length > EDITABLE ? (
        <Listing text={input.slice(0, EDITABLE)} />
      ) : (
        <DraftBox code rows={3} label={t('input-text')} value={input} draft={drafts.in} onType={type} />
      )}
      <Output {...props} input={input} />
    </>
  );
}
