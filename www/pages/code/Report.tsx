// A judgement on screen: the checklist, the verdict, one finding at a time, and its replay.
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Finding, type Judgement, passes, type Rung } from '../../shell/core/core.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { IconButton } from '../../shell/ui/Button.tsx';
import { Check } from '../../shell/ui/Field.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import { VerdictMark } from '../homework/Findings.tsx';
import { FindingCard } from './FindingCard.tsx';
import { Replay } from './Replay.tsx';
import type { PanelProps } from './state.ts';

const ICONS = { unknown: 'minus', passed: 'check', noted: 'alert', failed: 'close' } as const;

/** A finding that neither fails nor has a replay is about form. One with a replay is on a point left open. */
const isObjection = ({ fails, replay }: Finding): boolean => !fails && !replay;

function headingOf(finding: Finding, isRight: boolean): string {
  return isObjection(finding) ? t(isRight ? 'code-noted' : 'code-also-noted') : lookUp(`topic-${finding.topic}`);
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

interface ReportProps extends PanelProps {
  judgement: Judgement | undefined;
  isDone: boolean;
  isStale?: boolean | undefined;
  /** Under the checklist, until there is a verdict. */
  children?: ComponentChildren;
}

export function Report({ judgement, isDone, isStale, children, ...props }: ReportProps) {
  const { state, send } = props;
  const done = isDone && !judgement?.wanted ? judgement : undefined;
  const findings = done?.findings ?? [];
  const [choice, setChoice] = useState({ of: done, place: 0 });
  const place = choice.of === done ? choice.place : 0;
  const choose = (next: number) => setChoice({ of: done, place: next });
  const finding = findings[place];
  const isRight = !!done && passes(done.verdict);
  const replay = finding?.replay ?? done?.replay;
  const params = useMemo(() => replay && Object.fromEntries(replay), [replay]);
  return (
    <>
      <div
        class={`stack report ${isStale ? 'stale' : ''}`}
        data-testid="verdict"
        data-verdict={done?.verdict}
        data-topic={findings[0]?.topic}
        tabIndex={-1}
      >
        {!!judgement?.rungs.length && (
          <ol class="row rungs">
            {judgement.rungs.map((rung) => {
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
            <div class="success">
              <Icon name="check" />
              <h2>{t(state.tab === 'own' || state.tab === 'hand' ? `code-right-${state.tab}` : 'code-right')}</h2>
            </div>
          )}
          {done && finding && (
            <FindingCard key={`${place} ${finding.what.id}`} finding={finding} {...props}>
              <div class="row finding-head">
                {finding.fails && place === 0 ? (
                  <VerdictMark code={done.verdict} />
                ) : (
                  <b class={finding.fails ? 'bad' : ''}>{headingOf(finding, isRight)}</b>
                )}
                {findings.length > 1 && (
                  <div class="row pager">
                    <IconButton
                      icon="back"
                      label={t('code-earlier')}
                      disabled={place === 0}
                      onClick={() => choose(place - 1)}
                    />
                    {t('code-finding', { number: place + 1, count: findings.length })}
                    <IconButton
                      icon="forward"
                      label={t('code-later')}
                      disabled={!findings[place + 1]}
                      onClick={() => choose(place + 1)}
                    />
                  </div>
                )}
              </div>
            </FindingCard>
          )}
        </div>
        {done && (state.exact || findings.some(isObjection)) && (
          <Check
            label={t('code-exact')}
            value={state.exact}
            onCommit={(exact) => send({ type: 'options', options: { exact } })}
          />
        )}
      </div>
      {params && (
        <Replay
          key={JSON.stringify(params)}
          game={state.game}
          params={params}
          isWrong={!!finding?.replay}
          send={send}
        />
      )}
    </>
  );
}
