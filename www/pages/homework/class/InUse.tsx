// What the class is being marked against, where that came from, and any reason to doubt it.

import { orNotice } from '../../../app/session/notices.ts';
import type { ClassFile } from '../../../core/core.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check } from '../../../ui/Field.tsx';
import { explain, t } from '../../../ui/i18n/language.ts';
import { Listing } from '../../../ui/Text.tsx';
import { hasAnswers, inputOf } from '../state/assignment.ts';
import { keyOf } from '../state/programMarker.ts';
import type { HomeworkState } from '../state/state.ts';
import type { ClassProps } from './marking.ts';
import { TestsInUse } from './TestsInUse.tsx';

/** Of the inputs among the files, this many are offered. */
const MOST_OFFERED = 3;
const LONGEST_SHOWN = 2000;

const isSameText = (a: string, b: string): boolean => a.trim().split(/\s+/).join() === b.trim().split(/\s+/).join();

function originOf({ input, store }: HomeworkState): string {
  const from = store.decisions.value.inputFrom;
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

function Doubt({ state, send, marking: { marked, files } }: ClassProps) {
  const { doubt } = marked?.answers ?? {};
  if (!doubt) return null;
  const { seed } = state;
  const [better, cases] = [files[doubt.better_input ?? -1], doubt.better_cases];
  return (
    <div class="doubt stack" role="alert">
      <p>
        <b>{t('doubt', { wrong: doubt.wrong, marked: doubt.marked })}</b>{' '}
        {seed === undefined ? t('doubt-input', { source: originOf(state) }) : t('doubt-seed', { seed })}
      </p>
      {better && <Offer file={better} words={t('doubt-better-input', { file: better.path })} send={send} />}
      {cases && (
        <div class="differences">
          <p>{t('doubt-better-cases', { cases })}</p>
          <Button label={t('input-use-that')} onClick={() => send({ type: 'options', options: { cases } })} />
        </div>
      )}
    </div>
  );
}

function InputInUse(props: ClassProps) {
  const { state, drafts, send, marking } = props;
  const { marked, files } = marking;
  const input = inputOf(state);
  if (state.seed !== undefined) return <p class="notes">{t('in-use-seed', { seed: state.seed })}</p>;
  const others = (marked?.sorted.inputs ?? [])
    .filter(({ file }) => file !== marked?.answers?.doubt?.better_input)
    .flatMap(({ file }) => files[file] ?? [])
    .filter(({ text, flaw }) => !flaw && !isSameText(text, input));
  return (
    <>
      <div class={`in-use notes ${state.input === undefined ? 'unset' : ''}`}>
        <p>{state.input === undefined ? t('in-use-sample') : t('in-use-input', { source: originOf(state) })}</p>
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
  const { state, marking } = props;
  const { marked, files, rows } = marking;
  const needsTests = state.problem.tests.from === 'teacher';
  const arePrograms = rows.some(({ source }) => source);
  const areAnswers = rows.some(({ isProgram, rivals }) => rivals.length && !isProgram);
  const judged = rows.filter(({ source, judgement }) => source && judgement);
  const areAllWrong = judged.length > 2 && judged.every(({ earned }) => earned !== 100);
  return (
    <>
      {marked?.sorted.refusedLists.map(([place, refusal]) => {
        const { path, flaw } = files[place] as ClassFile;
        return (
          <p key={path} role="alert" class="error">
            {t('list-refused', { file: path, cause: flaw ? t(`flaw-${flaw}`) : explain(refusal) })}
          </p>
        );
      })}
      {needsTests && <TestsInUse {...props} />}
      {hasAnswers(state) && (areAnswers || !arePrograms) && <InputInUse {...props} />}
      {!needsTests && arePrograms && <p class="soft small set-up">{t('in-use-programs')}</p>}
      {arePrograms && (
        <Check
          label={t('code-exact')}
          value={!!state.store.decisions.value.exact}
          onCommit={(exact) => state.store.decide({ exact })}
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
