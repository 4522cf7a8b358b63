// A student's own check: of an output, or of a log with a line per step.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { checkSize, numberIn } from '../../shell/core/core.ts';
import { attempt, type Problem } from '../../shell/core/errors.ts';
import { chooseFile } from '../../shell/frame/FileOpener.tsx';
import { say, t } from '../../shell/i18n/language.ts';
import { JobStatus, useResult } from '../../shell/jobs/Job.tsx';
import { drafts, submit } from '../../shell/session/inputs.ts';
import { change, show } from '../../shell/session/session.ts';
import { Alert, Button, Form, NumberBox, TextBox } from '../../shell/ui/controls.tsx';
import type { Params, Route } from '../../shell/url/link.ts';
import { atDesk, inputOf, taskOf } from './desk.ts';
import { Findings } from './Findings.tsx';

/** A box whose text goes into the parameter `name` when it is checked. */
function Pasted({
  params,
  name,
  label,
  placeholder,
  children,
}: {
  params: Params;
  name: string;
  label: string;
  placeholder: string;
  children: ComponentChildren;
}) {
  const typed = useSignal(params[name] ?? '');
  const problem = useSignal<Problem | undefined>(undefined);
  useLayoutEffect(() => {
    typed.value = params[name] ?? '';
  }, [params[name]]);
  const check = () => {
    // An input that was typed but not yet run is surely the one that is meant.
    const draft = drafts.peek().homework?.text;
    if (draft !== undefined) submit(draft);
    if (drafts.peek().homework?.problem) return;
    problem.value =
      attempt(() => checkSize(new Blob([typed.value]).size, true)).problem ?? change({ [name]: typed.value });
  };
  return (
    <Form class="stack" onSubmit={check}>
      <TextBox
        code
        rows={name === 'out' ? 3 : 8}
        label={label}
        placeholder={placeholder}
        value={typed.value}
        onChange={(text) => (typed.value = text)}
      />
      <Alert problem={problem.value} />
      <div class="row">
        <Button primary label={t('check')} />
        {children}
      </div>
    </Form>
  );
}

export function OneAnswer({ params }: { params: Params }) {
  const [task, input, output, strict] = [taskOf(params), inputOf(params), params.out, params.strict !== undefined];
  const job = useResult('diagnose', output === undefined ? undefined : { ...task, input, output, strict }, [
    task.game,
    task.rules,
    input,
    output,
    strict,
  ]);
  return (
    <>
      <Pasted
        params={params}
        name="out"
        label={t('output-text')}
        placeholder={task.game === 'duel' ? 'X 11 54\nZ 10 51' : 'IQDEFEND1…\nMING'}
      >
        <Button label={t('input-open')} onClick={chooseFile} />
      </Pasted>
      <JobStatus job={job} />
      {job.result && <Findings task={task} diagnosis={job.result} />}
    </>
  );
}

export function Steps({ params }: { params: Params }) {
  const [task, input, { log, case: number = '1' }] = [taskOf(params), inputOf(params), params];
  const checked = useMemo(
    () =>
      log === undefined
        ? undefined
        : attempt(() => atDesk(task, (desk) => desk.checkSteps(input, numberIn('case', number, 1, 10_000), log))),
    [task.game, task.rules, input, log, number],
  );
  const found = checked?.value;
  const watch = (step: number) =>
    show({
      route: task.game as Route,
      params: { in: input, rules: params.rules, case: params.case, at: String(step) },
    });
  return (
    <>
      <Pasted
        params={params}
        name="log"
        label={t(task.game === 'duel' ? 'steps-duel' : 'steps-iq')}
        placeholder={task.game === 'duel' ? 'X 8 100 Z 12 100\nX 9 100 Z 14 100' : 'IQ 1 IQ 1\nDEFEND1 0 ATTACK1 0'}
      >
        {task.game === 'duel' && (
          <NumberBox
            label={t('which-case')}
            value={number}
            min={1}
            max={10_000}
            onChange={(chosen) => change({ case: chosen })}
          />
        )}
      </Pasted>
      <Alert problem={checked?.problem} />
      <div role="status">
        {found && <p class={found.kind === 'right' ? 'outcome good' : 'outcome bad'}>{say('steps', found)}</p>}
      </div>
      {found && <Button icon="play" label={t('replay-step', { step: found.step })} onClick={() => watch(found.step)} />}
    </>
  );
}
