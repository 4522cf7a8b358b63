// What a student wrote, beside what the judge made of it.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ClassFile, Finding } from '../../../core/core.ts';
import { judgedRun } from '../../../features/judging/judgedRun.ts';
import { AnswerReport, Report } from '../../../features/judging/Report.tsx';
import { StepView } from '../../../features/stepping/StepView.tsx';
import { Stepper } from '../../../features/stepping/stepper.ts';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { FileCard } from './FileCard.tsx';
import type { JudgingProps } from './judging.ts';
import { Verdict } from './MarksTable.tsx';
import { explanationOf, type Row } from './rows.ts';

export function JudgedHandIn(props: JudgingProps & { row: Row }) {
  const { task, send, judging, row } = props;
  const { problem } = task;
  const { source, judgement, failure } = row;
  const stepper = useMemo(() => new Stepper(problem), []);
  const [read, lit] = [useSignal<ClassFile | undefined>(undefined), useSignal<number | undefined>(undefined)];
  useLayoutEffect(() => () => stepper.close(), []);
  const [stepping, file] = [stepper.current.value, read.value ?? row.file];
  const show = (other: ClassFile | undefined, line?: number) => {
    stepper.close();
    [read.value, lit.value] = [other, line];
  };
  const judged = source && { source, options: judging.options, showsBlank: true };
  const step = (finding: Finding | undefined) => {
    if (judged && judgement) void stepper.open(judgedRun(problem, judged, judgement, finding));
  };
  const flagged = read.value ? undefined : (judgement?.suspects?.[0] ?? judgement?.findings[0]?.line);
  const action = stepping ? (
    <Button class="files" icon="close" label={t('student-stop-stepping')} onClick={() => stepper.close()} />
  ) : (
    source &&
    (judgement || failure) && (
      <Button class="files" label={t('marking-again')} onClick={() => judging.markAgain(source)} />
    )
  );
  return (
    <div class={`coding ${stepping ? 'stepping' : ''}`}>
      <FileCard
        {...props}
        file={file}
        lit={lit.value ?? flagged}
        onRead={show}
        action={action}
        instead={stepping && <StepView stepper={stepper} stepping={stepping} />}
      />
      <div class="card tabs">
        <div class="panel">
          {judgement && row.isProgram && (
            <Report
              isDone
              state={{ problem, stepper, tab: 'class' }}
              send={send}
              judgement={judgement}
              judged={judged}
              goTo={(line) => show(undefined, line)}
              onStep={judgement.verdict === 'build-failed' ? undefined : step}
            />
          )}
          {judgement && !row.isProgram && <AnswerReport judgement={judgement} route={problem.id} send={send} />}
          {!judgement && <h2>{explanationOf(row) || <Verdict row={row} />}</h2>}
        </div>
      </div>
    </div>
  );
}
