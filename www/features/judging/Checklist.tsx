// A program's rungs, each with how it stands.
import type { Finding, Rung } from '../../core/core.ts';
import { Icon } from '../../ui/Icon.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';

const ICONS = { unknown: 'minus', passed: 'check', sampled: 'dot', noted: 'alert', failed: 'close' } as const;

interface ChecklistProps {
  rungs: Rung[];
  findings: Finding[];
  /** The index of the finding that is on screen. */
  place?: number;
  onChoose?(place: number): void;
}

function RungChip({ topic, state, isChosen, onChoose }: Rung & { isChosen: boolean; onChoose: (() => void) | false }) {
  const Chip = onChoose ? 'button' : 'span';
  return (
    <li class={state} title={lookUp(`topic-${topic}`)}>
      <Chip {...(onChoose && { onClick: onChoose, 'aria-current': isChosen })}>
        <Icon name={ICONS[state]} />
        <span class="topic">{lookUp(`topic-${topic}`)}</span>
        <span class="unseen"> {lookUp(`rung-${state}`)}</span>
      </Chip>
    </li>
  );
}

export function Checklist({ rungs, findings, place, onChoose }: ChecklistProps) {
  if (!rungs.length) return null;
  return (
    <ol class="row rungs" aria-label={t('code-checklist')}>
      {withFailure(rungs, findings).map((rung) => {
        const index = findings.findIndex(({ topic }) => topic === rung.topic);
        const choose = !!onChoose && index >= 0 && (() => onChoose(index));
        return <RungChip key={rung.topic} {...rung} isChosen={index === place} onChoose={choose} />;
      })}
    </ol>
  );
}

/** A program that fails on no one rule, as by crashing on a large input, must not see only green. */
function withFailure(rungs: Rung[], [first]: Finding[]): Rung[] {
  const isAllGreen = rungs.length > 0 && rungs.every(({ state }) => state !== 'unknown' && state !== 'failed');
  return first?.fails && isAllGreen ? [...rungs, { topic: first.topic, state: 'failed' }] : rungs;
}
