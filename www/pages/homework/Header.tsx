// Which assignment and class this is, and the ways to the others.
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { batchesInUse, classNameOf, linkTo, titleOf } from '../../features/documents/assignments.ts';
import { restoreBatch, setBinned } from '../../features/documents/bin.ts';
import { InBin } from '../../features/documents/InBin.tsx';
import { ASSIGNMENTS, CLASSES, inUse } from '../../features/documents/kinds.ts';
import type { Problem } from '../../features/statement/problem.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { ClassProps } from './class/marking.ts';
import { batchAt, classAt, contestAt } from './state/kept.ts';

function Binned({ state, assignment, send }: ClassProps) {
  const { binnedAt, classId } = batchAt(state);
  if (assignment.binnedAt) return <InBin restore={() => setBinned(ASSIGNMENTS, state.id, false)} send={send} />;
  if (classAt(state).binnedAt) return <InBin restore={() => setBinned(CLASSES, classId, false)} send={send} />;
  return binnedAt ? <InBin restore={() => restoreBatch(state.id, state.batchId)} send={send} /> : null;
}

export function Header({ problems, ...props }: ClassProps & { problems: Problem[] }) {
  const { state, assignment, send } = props;
  const batches = batchesInUse(assignment);
  const contest = inUse(contestAt(state));
  return (
    <header class="stack">
      <div class="row">
        <RouteLink class="button set-up" route="teach" params={{}} send={send}>
          <Icon name="back" /> {t('desk')}
        </RouteLink>
        <h1>{titleOf(assignment, problems)}</h1>
        <nav class="row" aria-label={t('classes')}>
          {batches.map(([batchId, { classId }]) => (
            <Button
              key={batchId}
              class="chip"
              pressed={batchId === state.batchId}
              label={classNameOf(classId)}
              onClick={() => send({ type: 'show', batchId })}
            />
          ))}
          {batches.length > 0 && (
            <Button
              class="chip set-up"
              icon="plus"
              pressed={!assignment.batches[state.batchId]}
              label={t('class-another')}
              onClick={() => send({ type: 'anotherClass' })}
            />
          )}
        </nav>
      </div>
      {contest.length > 1 && (
        <nav class="row contest" aria-label={t('contest-problems')}>
          <span class="soft small">{t('contest-problems')}</span>
          {contest.map(([id, other]) => (
            <RouteLink
              key={id}
              {...linkTo({ id, batchId: state.batchId }, state.mode === 'out' ? 'out' : 'class')}
              current={id === state.id ? 'page' : undefined}
              send={send}
            >
              {titleOf(other, problems)}
            </RouteLink>
          ))}
        </nav>
      )}
      <Binned {...props} />
    </header>
  );
}
