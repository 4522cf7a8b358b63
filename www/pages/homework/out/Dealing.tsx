// An input of their own for each student.
import { useMemo, useRef } from 'preact/hooks';
import { safeName, zipOf } from '../../../app/files/zip.ts';
import { JobStatus, useJob } from '../../../app/jobs/useJob.tsx';
import { inputInfo } from '../../../core/core.ts';
import { withMarker } from '../../../features/judging/marker.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check, NumberField, TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { type Assignment, gameAndRules, MOST_CASES, printAssignment } from '../state/assignment.ts';
import { deal } from '../state/jobs.ts';
import { printAssignmentFile } from '../state/record.ts';
import type { HomeworkProps } from '../state/state.ts';
import { useRoster } from './ClassList.tsx';

/** How many cases each dealt input holds. Nothing for a game whose input is always one. */
export function useDealtCases(assignment: Assignment): number | undefined {
  const { game, rules } = gameAndRules(assignment);
  const count = () =>
    withMarker({ game, rules }, (marker) =>
      marker.takesSeveralCases() ? inputInfo(game, rules, marker.deal('', '1', assignment.cases)).cases : undefined,
    );
  return useMemo(() => (assignment.seed === undefined ? undefined : count()), [game, rules, assignment]);
}

export function Dealing({ state, send }: HomeworkProps) {
  const { seed, cases, store } = state;
  const { roster } = store.decisions.value;
  const asked = { ...gameAndRules(state), seed: seed ?? '', roster, cases };
  const [students, count] = [useRoster(store).value, useDealtCases(state)];
  const run = useJob(deal, Object.values(asked), ({ files }) => {
    const assignment = {
      name: 'assignment.json',
      text: printAssignmentFile({ params: printAssignment(state), roster: '' }),
    };
    // A link without `cases` is pinned to a zip that holds only the inputs.
    const content = zipOf(cases ? [...files, assignment] : files);
    send({ type: 'save', name: `inputs-${asked.game}-seed-${safeName(asked.seed)}.zip`, content });
  });
  // Inputs may have gone out under the last seed, so ticking the box again brings that one back.
  const last = useRef<Pick<Assignment, 'seed' | 'cases'>>({ seed: String(Math.floor(Math.random() * 1e6)), cases: 1 });
  if (seed !== undefined) last.current = { seed, cases };
  return (
    <>
      <Check
        label={t('dealt')}
        value={seed !== undefined}
        onCommit={(on) => send({ type: 'options', options: on ? last.current : { seed: undefined } })}
      />
      {seed !== undefined && (
        <>
          <div class="row fields dealing">
            <TextField
              label={t('class-seed')}
              value={seed}
              onCommit={(text) => send({ type: 'options', options: { seed: text } })}
            />
            {count && (
              <NumberField
                label={t('dealt-cases')}
                value={count}
                min={1}
                max={MOST_CASES}
                onCommit={(number) => send({ type: 'options', options: { cases: number } })}
              />
            )}
          </div>
          <Button label={t('deal-download')} disabled={!students?.length} onClick={() => run.start(asked)} />
          <JobStatus run={run} />
          <p class="soft small">{t('dealt-help')}</p>
        </>
      )}
    </>
  );
}
