// The editor, beside the judge's results.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isStudentsPackage } from '../../core/embedded.ts';
import { Differences } from '../../features/game/Differences.tsx';
import { changedRules } from '../../features/statement/problem.ts';
import { Check } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { BreakIt } from './BreakIt.tsx';
import { CustomInput, customInputOf } from './CustomInput.tsx';
import { Harder } from './Harder.tsx';
import { hasPassed, type Submission } from './judgeClient.ts';
import { LaterRules } from './LessonStep.tsx';
import { marksOf } from './marks.ts';
import { Paste } from './Paste.tsx';
import { Solution } from './Solution.tsx';
import { SubmissionResult } from './SubmissionResult.tsx';
import { solutionsOf } from './solutions.ts';
import { type CodeProps, challengeOf, setCustomInput, sourceOf, TABS } from './state.ts';
import { WhatNext } from './WhatNext.tsx';
import { type CursorRequest, EditorCard } from './writing/EditorCard.tsx';
import { editorPack } from './writing/editorPack.ts';
import { Format } from './writing/Format.tsx';
import { HandIn } from './writing/HandIn.tsx';
import { readyToRun, useRunKey } from './writing/running.ts';
import { Workbench } from './writing/Workbench.tsx';

/** A pass is kept with the student's drafts, so that what it opens is still open after a reload. */
function useFeats({ state: { judgeClient, programs, problem } }: CodeProps): void {
  const [ofTests, ofHarder] = [judgeClient.ofTests.value, judgeClient.ofHarder.value];
  useLayoutEffect(() => {
    if (problem.stage && hasPassed(ofTests) && !ofTests?.options.rules) programs.record('passed');
    if (hasPassed(ofHarder)) programs.record('harder');
  }, [ofTests, ofHarder]);
}

export function Code(props: CodeProps) {
  const { state, drafts, send } = props;
  const { problem, judgeClient, stepper, exact, rules, samples } = state;
  const tabs = TABS.filter((name) => name !== 'solution' || (!rules && solutionsOf(problem.id, 'en').length));
  const tab = tabs.includes(state.tab) ? state.tab : 'check';
  const challenge = challengeOf(state);
  const results = useRef<HTMLDivElement>(null);
  const cursorRequest = useSignal<CursorRequest | undefined>(undefined);
  const show = (name: typeof tab) => send({ type: 'options', options: { tab: name } });

  async function run(given?: string): Promise<Submission | undefined> {
    // A problem that has no samples can only be tried on the student's own input.
    const input = given ?? (samples?.tests.length === 0 ? customInputOf(state, drafts) : undefined);
    if (!(await readyToRun(props))) return undefined;
    show(input === undefined ? 'check' : 'own');
    // On a phone the results are below the editor.
    results.current?.scrollIntoView();
    if (challenge === 'break' && input === undefined) send({ type: 'challenge', challenge: undefined });
    const isHarder = challenge === 'harder' && input === undefined;
    const submission = await judgeClient.run(sourceOf(state), { exact, rules, input, custom: samples, isHarder });
    // The user may have gone to another page meanwhile.
    if (judgeClient.unavailable.peek() && results.current) show('hand');
    return submission;
  }

  useFeats(props);
  useLayoutEffect(() => () => judgeClient.stop(), []);
  useLayoutEffect(() => () => stepper.close(), [tab, rules, samples, challenge]);
  useLayoutEffect(() => judgeClient.keepTo(rules, samples), [rules, samples]);
  const isAlone = editorPack.value === 'missing';
  useLayoutEffect(() => {
    if (!isAlone || judgeClient.unavailable.peek() || judgeClient.ofTests.peek() || judgeClient.ofInput.peek()) return;
    judgeClient.unavailable.value = { unavailable: 'missing', detail: 'lab/editor.js' };
    if (tab === 'check') show('hand');
  }, [isAlone]);
  const unavailable = judgeClient.unavailable.value;
  const isBusy = judgeClient.isBusy;
  useLayoutEffect(() => judgeClient.setExact(exact), [exact, isBusy]);
  useRunKey((focused) => run(focused.closest('.panel-own') ? customInputOf(state, drafts) : undefined));

  const edit = (line: number) => {
    stepper.close();
    cursorRequest.value = { line };
  };
  const tryInput = (input: string) => {
    setCustomInput(send, input);
    void run(input);
  };
  const panel = { ...props, run, tryInput, goTo: edit };
  const editor = (
    <EditorCard
      {...{ state, send, run, cursorRequest }}
      runLabel="code-run"
      marks={marksOf(state)}
      isForLesson={!!state.lessonTask}
    >
      <Check
        label={t('code-exact')}
        value={exact}
        onCommit={(on) => send({ type: 'options', options: { exact: on } })}
      />
    </EditorCard>
  );
  return (
    <Workbench {...props} editor={editor} handIn={<HandIn {...props} output={state.output} />} resultsRef={results}>
      <Tabs
        label={t('side-panel')}
        tabs={tabs.map((name) => [name, t(`code-tab-${name}`)])}
        value={tab}
        onChange={show}
      >
        <Differences
          differences={changedRules(problem, rules)}
          isTeachers={isStudentsPackage}
          onReset={
            isStudentsPackage
              ? undefined
              : () => send({ type: 'open', link: { route: `${problem.id}/code`, params: {} } })
          }
        />
        {unavailable && tab !== 'problem' && tab !== 'solution' && (
          <p class="notes unavailable" role="status">
            {t(`code-unavailable-${unavailable.unavailable}`, { detail: unavailable.detail })}
          </p>
        )}
        {tab === 'check' && challenge === 'break' && <BreakIt {...props} />}
        {tab === 'check' && challenge === 'harder' && <Harder {...panel} />}
        {tab === 'check' && !challenge && (
          <LaterRules state={state}>
            <SubmissionResult {...panel} submission={judgeClient.ofTests.value} next={<WhatNext {...props} />} />
          </LaterRules>
        )}
        {tab === 'check' && !challenge && !judgeClient.ofTests.value && (
          <>
            {!unavailable && <p class="notes">{t(samples ? 'code-intro-samples' : 'code-intro')}</p>}
            <Format problem={problem} rules={rules} send={send} />
          </>
        )}
        {tab === 'own' && <CustomInput {...panel} />}
        {tab === 'hand' && <Paste {...panel} />}
        {tab === 'problem' && <Format problem={problem} rules={rules} send={send} withRules />}
        {tab === 'solution' && problem.stage && <Solution {...panel} game={problem.stage} />}
      </Tabs>
    </Workbench>
  );
}
