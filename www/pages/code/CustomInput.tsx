import type { Drafts } from '../../app/session/intents.ts';
import { hasAnswers, inputFor, type Task } from '../../features/statement/task.ts';
import { faultInWords } from '../../features/stepping/fault.ts';
import { studentNumber } from '../../features/student/student.ts';
import { Button } from '../../ui/Button.tsx';
import { DraftBox } from '../../ui/Field.tsx';
import { explain, lookUp, t } from '../../ui/i18n/language.ts';
import { Texts } from '../../ui/Verdict.tsx';
import { SubmissionResult } from './SubmissionResult.tsx';
import type { PanelProps } from './state.ts';

export function customInputOf(task: Task, drafts: Drafts): string {
  return (
    drafts.own?.text ?? (hasAnswers(task) ? inputFor(task, studentNumber.value) : undefined) ?? task.problem.sample
  );
}

/** The most characters shown. More would slow the page down, so a longer text is offered as a file. */
const SHOWN = 20_000;

const cutShort = (text: string): string => (text.length > SHOWN ? `${text.slice(0, SHOWN)}…` : text);

export function CustomInput(props: PanelProps) {
  const { state, drafts, send, run } = props;
  const input = customInputOf(state, drafts);
  const submission = state.judgeClient.ofInput.value;
  const { customRun, refusal } = submission ?? {};
  const streams = customRun
    ? [
        { name: 'stdout.txt', text: customRun.printed },
        { name: 'stderr.txt', text: customRun.stderr },
        ...customRun.files,
      ]
    : [];
  const long = streams.filter(({ text }) => text.length > SHOWN);
  return (
    <>
      <div class="own">
        <div class="stack">
          <DraftBox
            code
            rows={4}
            label={t('sample-input')}
            value={input}
            draft={undefined}
            onType={(text) => send({ type: 'draft', name: 'own', draft: { text } })}
          />
          <Button icon="play" label={t('code-run-own')} onClick={() => run(input)} />
        </div>
        {customRun && (
          <Texts
            texts={[
              [t('output-text'), cutShort(customRun.printed) || t('code-nothing')],
              [t('code-stderr'), cutShort(customRun.stderr)],
              ...customRun.files.map(({ name, text }): [string, string] => [
                t('code-wrote', { name }),
                cutShort(text) || t('code-nothing'),
              ]),
              [t('code-expected'), submission?.judgement?.findings[0]?.example?.expected ?? ''],
            ]}
          />
        )}
      </div>
      {long.map(({ name, text }) => (
        <Button
          key={name}
          label={t('code-save-all', { name })}
          onClick={() => send({ type: 'save', name, content: text })}
        />
      ))}
      {customRun && refusal && (
        <div class="stack" role="status">
          {customRun.end !== 'exited' && <b class="bad">{lookUp(`verdict-${customRun.end}`)}</b>}
          {customRun.fault && <p>{faultInWords(customRun.fault)}</p>}
          <p class="notes">
            {state.samples ? t('code-not-a-sample') : t('code-not-judged', { cause: explain(refusal) })}
          </p>
        </div>
      )}
      <SubmissionResult {...props} submission={submission} input={input} />
    </>
  );
}
