// What the class is being marked against, where that came from, and any reason to doubt it.

import { orNotice } from '../../../app/session/notices.ts';
import type { ClassFile } from '../../../core/core.ts';
import { keyOf } from '../../../features/documents/assignments.ts';
import { hasAnswers, inputOf } from '../../../features/statement/task.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Listing } from '../../../ui/Text.tsx';
import type { ClassProps } from './marking.ts';
import { TestsInUse } from './TestsInUse.tsx';

/** Of the inputs among the files, this many are offered. */
const MOST_OFFERED = 3;
const LONGEST_SHOWN = 2000;

const isSameText = (a: string, b: string): boolean => a.trim().split(/\s+/).join() === b.trim().split(/\s+/).join();

function originOf({ task: { input }, assignment: { inputFrom: from } }: ClassProps): string {
  if (input === undefined) return t('origin-sample');
  return from?.key === keyOf(input) ? from.path : t('origin-typed');
}

function Offer({ file, words, send }: Pick<ClassProps, 'send'> & { file: ClassFile; words: string }) {
  const use = () => orNotice(send, { type: 'text', name: 'in', text: file.text, file: file.path });
  return (
    <div class="differences">
      <p>{words}</p>
      <Button label={t('input-use-that')} onClick={use} />
    </div>
  );
}

function Doubt(props: ClassProps) {
  const { task, send, marking } = props;
  const { marked, files } = marking;
  const { doubt } = marked?.answers ?? {};
  if (!doubt) return null;
  const { seed } = task;
  const [better, cases] = [files[doubt.better_input ?? -1], doubt.better_cases];
  return (
    <div class="doubt stack" role="alert">
      <p>
        <b>{t('doubt', { wrong: doubt.wrong, marked: doubt.marked })}</b>{' '}
        {seed === undefined ? t('doubt-input', { source: originOf(props) }) : t('doubt-seed', { seed })}
      </p>
      {better && <Offer file={better} words={t('doubt-better-input', { file: better.path })} send={send} />}
      {cases && (
        <div class="differences">
          <p>{t('doubt-better-cases', { cases })}</p>
          <Button label={t('input-use-that')} onClick={() => send({ type: 'task', changes: { cases } })} />
        </div>
      )}
    </div>
  );
}

function InputInUse(props: ClassProps) {
  const { task, drafts, send, marking } = props;
  const { marked, files } = marking;
  const input = inputOf(task);
  if (task.seed !== undefined) return <p class="notes">{t('in-use-seed', { seed: task.seed })}</p>;
  const others = (marked?.sorted.inputs ?? [])
    .filter(({ file }) => file !== marked?.answers?.doubt?.better_input)
    .flatMap(({ file }) => files[file] ?? [])
    .filter(({ text, flaw }) => !flaw && !isSameText(text, input));
  return (
    <>
      <div class={`in-use notes ${task.input === undefined ? 'unset' : ''}`}>
        <p>{task.input === undefined ? t('in-use-sample') : t('in-use-input', { source: originOf(props) })}</p>
        <Listing text={input.slice(0, LONGEST_SHOWN).trimEnd()} />
      </div>
      {drafts.in && <p class="differences">{t('marked-on-old-input')}</p>}
      {others.slice(0, MOST_OFFERED).map((file) => (
        <Offer key={file.path} file={file} words={t('input-found', { file: file.path })} send={send} />
      ))}
    </>
  );
}

export function InUse(props: ClassProps) {
  const { task, assignment, send, marking } = props;
  const { rows } = marking;
  const needsTests = task.problem.tests.from === 'teacher';
  const arePrograms = rows.some(({ source }) => source);
  const areAnswers = rows.some(({ isProgram, rivals }) => rivals.length && !isProgram);
  const judged = rows.filter(({ source, judgement }) => source && judgement);
  const areAllWrong = judged.length > 2 && judged.every(({ earned }) => earned !== 100);
  return (
    <>
      {needsTests && <TestsInUse {...props} />}
      {hasAnswers(task) && (areAnswers || !arePrograms) && <InputInUse {...props} />}
      {!needsTests && arePrograms && <p class="soft small set-up">{t('in-use-programs')}</p>}
      {arePrograms && (
        <Check
          label={t('code-exact')}
          value={!!assignment.exact}
          onCommit={(exact) => send({ type: 'assignment', changes: { exact } })}
        />
      )}
      {areAnswers && <Doubt {...props} />}
      {areAllWrong && rows.every(({ source, judgement }) => !source || judgement) && (
        <p class="doubt" role="alert">
          {t(needsTests ? 'doubt-tests' : 'doubt-programs')}
        </p>
      )}
    </>
  );
}
