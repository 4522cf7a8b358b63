// One student's hand-in: what they wrote, beside what became of it.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ClassFile, Finding } from '../../../core/core.ts';
import { judgedRun } from '../../../features/judging/judgedRun.ts';
import { AnswerReport, Report } from '../../../features/judging/Report.tsx';
import { hasAnswers } from '../../../features/statement/task.ts';
import { CodeListing } from '../../../features/stepping/CodeListing.tsx';
import { StepView } from '../../../features/stepping/StepView.tsx';
import { Stepper } from '../../../features/stepping/stepper.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Listing } from '../../../ui/Text.tsx';
import { CommentBox, dated, LateCheck, OwnerChoice, ScoreBox } from './Controls.tsx';
import { choose, chooseToMark } from './choices.ts';
import { Verdict } from './MarksTable.tsx';
import type { ClassProps } from './marking.ts';
import { explanationOf, type Row, studentName } from './rows.ts';

/** In characters. More would slow the page down. */
const LONGEST_SHOWN = 20_000;

type StudentProps = ClassProps & { row: Row };

function Files({ task, send, marking, row, onRead }: StudentProps & { onRead(file: ClassFile): void }) {
  const { files, rivals } = row;
  const canMark = (file: ClassFile) =>
    hasAnswers(task) || marking.marked?.class.files[marking.files.indexOf(file)]?.language;
  return (
    <details class="student-files" open={rivals.length !== 1 || undefined}>
      <summary>{t('student-files', { count: files.length })}</summary>
      <ul class="file-list">
        {files.map((file) => (
          <li key={file.path} class="row spread">
            <Button class="link" label={dated(file)} onClick={() => onRead(file)} />
            {file === rivals[0] ? (
              <b>{t('file-counts')}</b>
            ) : (
              !file.flaw &&
              canMark(file) && (
                <Button class="chip" label={t('file-mark')} onClick={() => send(chooseToMark(row, file))} />
              )
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <OwnerChoice send={send} row={row} marking={marking} />
        <Button label={t('student-leave-out')} onClick={() => send(choose(files, { counts: false }))} />
      </div>
    </details>
  );
}

function Header({ send, marking, row }: StudentProps) {
  const handedIn = marking.rows.filter(({ files }) => files.length || row.files === files);
  const goTo = (by: number) => {
    const next = handedIn[handedIn.indexOf(row) + by];
    return { disabled: !next, onClick: () => send({ type: 'show', row: next?.number }) };
  };
  return (
    <header class="row student-bar">
      <Button icon="back" label={t('homework-back')} onClick={() => send({ type: 'show' })} />
      <h1>{studentName(row)}</h1>
      <Verdict row={row} />
      <ScoreBox send={send} row={row} marking={marking} />
      <CommentBox send={send} row={row} marking={marking} />
      <LateCheck send={send} row={row} />
      <IconButton icon="up" label={t('student-earlier')} {...goTo(-1)} />
      <IconButton icon="down" label={t('student-later')} {...goTo(1)} />
    </header>
  );
}

function HandIn(props: StudentProps) {
  const { task, send, marking, row } = props;
  const { problem } = task;
  const { source, judgement, failure, programKey } = row;
  const stepper = useMemo(() => new Stepper(problem), []);
  const [read, lit] = [useSignal<ClassFile | undefined>(undefined), useSignal<number | undefined>(undefined)];
  useLayoutEffect(() => () => stepper.close(), []);
  const [stepping, file] = [stepper.current.value, read.value ?? row.file];
  const language = marking.marked?.class.files[marking.files.findIndex(({ path }) => path === file?.path)]?.language;
  const show = (other: ClassFile | undefined, line?: number) => {
    stepper.close();
    [read.value, lit.value] = [other, line];
  };
  const judged = source && { source, options: marking.options, showsBlank: true };
  const step = (finding: Finding | undefined) => {
    if (judged && judgement) void stepper.open(judgedRun(problem, judged, judgement, finding));
  };
  const flagged = read.value ? undefined : (judgement?.suspects?.[0] ?? judgement?.findings[0]?.line);
  return (
    <div class={`coding ${stepping ? 'stepping' : ''}`}>
      <section class="card editor" aria-label={file?.path}>
        <div class="row">
          <b class="file">{file && dated(file)}</b>
          {programKey && !stepping && (judgement || failure) && (
            <Button class="files" label={t('marking-again')} onClick={() => marking.programs.markAgain(programKey)} />
          )}
          {stepping && (
            <Button class="files" icon="close" label={t('student-stop-stepping')} onClick={() => stepper.close()} />
          )}
        </div>
        {stepping && <StepView stepper={stepper} stepping={stepping} />}
        {!stepping && file && (
          <div class="step-view">
            {file.flaw && <p class="notes">{t(`flaw-${file.flaw}`)}</p>}
            {language && <CodeListing language={language} text={file.text} lit={lit.value ?? flagged} />}
            {!language && !file.flaw && <Listing text={file.text.slice(0, LONGEST_SHOWN)} />}
          </div>
        )}
        {!stepping && <Files {...props} onRead={show} />}
      </section>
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

export function StudentPage(props: StudentProps) {
  const { key, rivals } = props.row;
  return (
    <main class="student" tabIndex={-1}>
      <Header {...props} />
      <HandIn key={`${key} ${rivals[0]?.path}`} {...props} />
    </main>
  );
}
