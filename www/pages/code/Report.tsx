// A judgement on screen: the checklist, the verdict, one finding at a time, and its replay.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Finding, type Judgement, passes, type Rung } from '../../shell/core/core.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { IconButton } from '../../shell/ui/Button.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import type { Params } from '../../shell/url/params.ts';
import { VerdictMark } from '../homework/Findings.tsx';
import { FindingCard } from './FindingCard.tsx';
import { checklistOf } from './judging.ts';
import { Replay } from './Replay.tsx';
import { StepButton } from './StepButton.tsx';
import type { PanelProps } from './state.ts';

const ICONS = { unknown: 'minus', passed: 'check', noted: 'alert', failed: 'close' } as const;

/** What kind of thing a finding is. Where the checklist already shows that, only a screen reader is told. */
function Heading({ judgement: { verdict, rungs, findings }, finding }: { judgement: Judgement; finding: Finding }) {
  const { fails, replay, topic } = finding;
  // One that does not fail is about form, unless it has a replay: then it is on a point left open.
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

function RungChip({ topic, state, isChosen, onChoose }: Rung & { isChosen: boolean; onChoose: (() => void) | false }) {
  const Chip = onChoose ? 'button' : 'span';
  return (
    <li class={state}>
      <Chip {...(onChoose && { onClick: onChoose, 'aria-current': isChosen })}>
        <Icon name={ICONS[state]} />
        {lookUp(`topic-${topic}`)}
        <span class="unseen"> {lookUp(`rung-${state}`)}</span>
      </Chip>
    </li>
  );
}

/** A program that fails on no one rule, as by crashing on a large input, must not see only green. */
function withFailure(rungs: Rung[], [first]: Finding[]): Rung[] {
  const isAllGreen = rungs.length > 0 && rungs.every(({ state }) => state === 'passed' || state === 'noted');
  return first?.fails && isAllGreen ? [...rungs, { topic: first.topic, state: 'failed' }] : rungs;
}

interface ReportProps extends PanelProps {
  judgement: Judgement | undefined;
  isDone: boolean;
  isStale?: boolean | undefined;
  /** Nothing if there is no program here to step through. */
  onStep?: ((params: Params | undefined, finding: Finding | undefined) => void) | undefined;
  /** Under the checklist, until there is a verdict. */
  children?: ComponentChildren;
}

export function Report({ judgement, isDone, isStale, onStep, children, ...props }: ReportProps) {
  const { state, send } = props;
  const done = isDone && !judgement?.wanted ? judgement : undefined;
  const findings = done?.findings ?? [];
  const [choice, setChoice] = useState({ of: done, place: 0 });
  const place = choice.of === done ? choice.place : 0;
  const choose = (next: number) => {
    state.stepper.close();
    setChoice({ of: done, place: next });
  };
  const finding = findings[place];
  const isRight = !!done && passes(done.verdict);
  const rungs = withFailure(judgement?.rungs ?? (state.tab === 'check' ? checklistOf(state.game.id) : []), findings);
  const isLucky = findings.some(({ topic, what }) => topic === 'crash' || what.id === 'source-string-into-char');
  const praise = state.tab === 'own' || state.tab === 'hand' ? (`code-right-${state.tab}` as const) : 'code-right';
  const replay = finding?.replay ?? done?.replay;
  const stepping = state.stepper.current.value;
  const params = stepping ? stepping.params : replay && Object.fromEntries(replay);
  const played = finding?.replay ?? finding?.failed_on ?? done?.replay;
  const stepButton = onStep && done && (
    <StepButton stepper={state.stepper} onOpen={() => onStep(played && Object.fromEntries(played), finding)} />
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
        {rungs.length > 0 && (
          <ol class="row rungs" aria-label={t('code-checklist')}>
            {rungs.map((rung) => {
              const own = findings.findIndex(({ topic }) => topic === rung.topic);
              return (
                <RungChip
                  key={rung.topic}
                  {...rung}
                  isChosen={own === place}
                  onChoose={own >= 0 && (() => choose(own))}
                />
              );
            })}
          </ol>
        )}
        <div class="stack" aria-live="polite">
          {children}
          {isRight && (
            <div class={`success ${isLucky ? 'lucky' : ''}`}>
              <Icon name={isLucky ? 'alert' : 'check'} />
              <h2>{t(isLucky ? 'code-lucky' : praise)}</h2>
              {!finding && stepButton}
            </div>
          )}
          {done && finding && (
            <FindingCard
              key={`${place} ${finding.what.id}`}
              finding={finding}
              heading={<Heading judgement={done} finding={finding} />}
              stepButton={stepButton}
              pager={findings.length > 1 && <Pager place={place} count={findings.length} onChoose={choose} />}
              {...props}
            />
          )}
        </div>
      </div>
      {params && (
        <Replay
          game={state.game}
          params={params}
          isWrong={!!(finding?.replay ?? (stepping && finding?.failed_on))}
          stepper={state.stepper}
          send={send}
        />
      )}
    </>
  );
}
