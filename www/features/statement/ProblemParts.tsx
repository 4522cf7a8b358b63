// A whole problem, laid out as online judges do.
import { useMemo } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { solve } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Prose } from '../../ui/Prose.tsx';
import { OwnStatement } from './OwnStatement.tsx';
import { changedRules, hasPlay, type Problem } from './problem.ts';
import { SampleTexts } from './SampleTexts.tsx';
import { ProblemPart, problemText } from './Statement.tsx';

export interface ProblemProps {
  problem: Problem;
  /** The teacher's rules, as a link holds them. */
  rules: string;
  send: Send;
}

/** Under a teacher's rules the sample has another answer, or is no input at all. */
export function Sample({ problem, rules, send }: ProblemProps) {
  const { id, sample, stage } = problem;
  const sampleAnswer = useMemo(
    () => (hasPlay(problem) ? attempt(() => solve(id, rules, sample)).value : undefined),
    [id, rules],
  );
  if (sampleAnswer === undefined) return null;
  return (
    <section class="part part-sample">
      <h2>{t('part-sample')}</h2>
      <SampleTexts input={sample} output={sampleAnswer} send={send} />
      {!rules && <Prose text={problemText(problem, 'sample') ?? ''} />}
      {stage && (
        <RouteLink
          class="button unprinted"
          route={problem.id}
          params={{ ...stage.sample, rules: rules || undefined }}
          motion="play"
          send={send}
        >
          <Icon name="play" /> {t('sample-watch')}
        </RouteLink>
      )}
    </section>
  );
}

export function ProblemParts(props: ProblemProps) {
  const { problem, rules, send } = props;
  if (problem.own) {
    return (
      <div class="card own-problem">
        <OwnStatement own={problem.own} send={send} />
      </div>
    );
  }
  return (
    <>
      {rules && (
        <section class="card changed-rules">
          <h2>{t('rules-changed')}</h2>
          <ul>
            {changedRules(problem, rules).map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </section>
      )}
      <div class="card parts-of-problem">
        <div>
          <ProblemPart problem={problem} rules={rules} part="story" />
          <ProblemPart problem={problem} rules={rules} part="rules" />
          <ProblemPart problem={problem} rules={rules} part="scoring" />
        </div>
        <div>
          <ProblemPart problem={problem} rules={rules} part="bot" />
          <ProblemPart problem={problem} rules={rules} part="functions" />
          <ProblemPart problem={problem} rules={rules} part="input" />
          <ProblemPart problem={problem} rules={rules} part="output" />
          <ProblemPart problem={problem} rules={rules} part="files" />
          <Sample {...props} />
          <ProblemPart problem={problem} rules={rules} part="limits" />
        </div>
      </div>
    </>
  );
}
