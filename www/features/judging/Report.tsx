// A judgement on screen: the checklist, the verdict, one finding at a time, and its replay.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import { type Finding, type Judgement, passes } from '../../core/core.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { Notes } from '../../ui/Text.tsx';
import { VerdictMark } from '../../ui/Verdict.tsx';
import type { Problem } from '../statement/problem.ts';
import { StepButton } from '../stepping/StepButton.tsx';
import type { Stepper } from '../stepping/stepper.ts';
import { Checklist } from './Checklist.tsx';
import { FindingCard } from './FindingCard.tsx';
import { type JudgedProgram, searchOf } from './judgedRun.ts';
import { checklistOf } from './judging.ts';
import { Replay } from './Replay.tsx';
import { Subtasks } from './Subtasks.tsx';

/** Where a program's judgement is shown: in one of Code's tabs, or to a teacher who is marking. */
export interface ReportPlace {
  state: { problem: Problem; stepper: Stepper; tab: 'check' | 'own' | 'hand' | 'problem' | 'solution' | 'class' };
  send: Send;
  tryInput?(input: string): void;
  goTo(line: number): void;
}

/** What kind of thing a finding is. Where the checklist already shows that, only a screen reader is told. */
function Heading({ judgement: { verdict, rungs, findings }, finding }: { judgement: Judgement; finding: Finding }) {
  const { fails, replay, topic } = finding;
  // A finding that does not fail is about the output's form. If it has a replay, it is about another reading.
  if (!fails && !replay) return <b>{t(passes(verdict) ? 'code-noted' : 'code-also-noted')}</b>;
  const isListed = rungs.some((rung) => rung.topic === topic);
  return (
    <p class={isListed ? 'unseen' : undefined}>
      {fails && finding === findings[0] ? <VerdictMark code={verdict} /> : <b>{lookUp(`topic-${topic}`)}</b>}
    </p>
  );
}

function Pager({ place, count, onChoose }: { place: number; count: number; onChoose(place: number): void }) {
  const goTo = (next: number) => ({ disabled: next < 0 || next === count, onClick: () => onChoose(next) });
  return (
    <div class="row pager">
      <IconButton icon="back" label={t('code-earlier')} {...goTo(place - 1)} />
      {t('code-finding', { number: place + 1, count })}
      <IconButton icon="forward" label={t('code-later')} {...goTo(place + 1)} />
    </div>
  );
}

interface ReportProps extends ReportPlace {
  judgement: Judgement | undefined;
  isDone: boolean;
  isStale?: boolean | undefined;
  /** Nothing if there is no program here to step through. */
  onStep?: ((finding: Finding | undefined) => void) | undefined;
  /** What was judged and how, if its guilty line can be looked for. */
  judged?: (JudgedProgram & { showsBlank: boolean }) | undefined;
  /** Whether it is of the problem's harder version, which has a checklist of its own and no replay. */
  isHarder?: boolean | undefined;
  /** Between the verdict and the replay. */
  next?: ComponentChildren;
  /** Under the checklist, until there is a verdict. */
  children?: ComponentChildren;
}

export function Report(props: ReportProps) {
  const { judgement, isDone, isStale, isHarder, onStep, judged, next, children, state, send, goTo, tryInput } = props;
  const done = isDone && !judgement?.wanted ? judgement : undefined;
  const findings = done?.findings ?? [];
  const [choice, setChoice] = useState({ of: done, place: 0 });
  const place = choice.of === done ? choice.place : 0;
  const choose = (chosen: number) => {
    state.stepper.close();
    setChoice({ of: done, place: chosen });
  };
  const finding = findings[place];
  const search = judged && searchOf(state.problem, judged, finding);
  useLayoutEffect(() => () => search?.stop(), [search]);
  const isRight = !!done && passes(done.verdict);
  const isOnSamples = state.problem.tests.from === 'teacher' && state.tab !== 'class';
  const rungs =
    judgement?.rungs ?? (state.tab === 'check' && !isOnSamples ? checklistOf(state.problem.id, isHarder) : []);
  const isLucky = findings.some(({ topic, what }) => topic === 'crash' || what.id === 'source-string-into-char');
  const praise = state.tab === 'own' || state.tab === 'hand' ? (`code-right-${state.tab}` as const) : 'code-right';
  const replay = isHarder ? undefined : (finding?.replay ?? done?.replay);
  const stepping = state.stepper.current.value;
  const params = stepping ? stepping.params : replay && Object.fromEntries(replay);
  const stepButton = onStep && done && done.verdict !== 'not-judged' && (
    <StepButton isForTeacher={state.tab === 'class'} stepper={state.stepper} onOpen={() => onStep(finding)} />
  );
  return (
    <>
      <div
        class={`stack report ${isStale ? 'stale' : ''}`}
        data-testid="verdict"
        data-verdict={done?.verdict}
        data-topic={findings[0]?.topic}
        tabIndex={-1}
      >
        <Checklist rungs={rungs} findings={findings} place={place} onChoose={choose} />
        <div class="stack" aria-live="polite">
          {children}
          {isRight && (
            <div class={`success ${isLucky ? 'lucky' : ''}`}>
              <Icon name={isLucky ? 'alert' : 'check'} />
              <h2>{t(isLucky ? 'code-lucky' : isOnSamples ? 'code-right-samples' : praise)}</h2>
              {!finding && stepButton}
            </div>
          )}
          {isRight && !stepping && <Subtasks scores={done.subtasks} />}
          {done && finding && (
            <FindingCard
              key={`${place} ${finding.what.id}`}
              finding={finding}
              heading={<Heading judgement={done} finding={finding} />}
              route={state.problem.id}
              send={send}
              tools={{
                stepButton,
                pager: findings.length > 1 && <Pager place={place} count={findings.length} onChoose={choose} />,
                isStepping: !!stepping,
                isUsersInput: state.tab === 'own',
                isSmallest: !!state.problem.stage,
                lineHelp: judged && search && { search, showsBlank: judged.showsBlank },
                goTo,
                tryInput: state.tab === 'hand' || isHarder ? undefined : tryInput,
              }}
            />
          )}
        </div>
      </div>
      {!stepping && next}
      {params && state.problem.stage && (
        <Replay
          game={state.problem.stage}
          params={params}
          isWrong={!!(finding?.replay ?? (stepping && !finding?.smallerGame && finding?.failedOn))}
          stepper={state.stepper}
          send={send}
        />
      )}
    </>
  );
}

/** An answer file has no checklist and no source, and at most one finding. */
export function AnswerReport({ judgement, route, send }: { judgement: Judgement; route: string; send: Send }) {
  const [finding] = judgement.findings;
  return (
    <div class="stack findings">
      <p class="verdict" role="status">
        <VerdictMark code={judgement.verdict} />
      </p>
      <Notes notes={judgement.notes} />
      {finding && <FindingCard finding={finding} route={route} send={send} />}
    </div>
  );
}
