// An input of their own for each student.

import { useRef } from 'preact/hooks';
import { ASSIGNMENT_FORMAT, printSaved } from '../../../app/files/formats.ts';
import { safeName, zipOf } from '../../../app/files/zip.ts';
import { JobStatus, useJob } from '../../../app/jobs/useJob.tsx';
import { freshSeed } from '../../../app/links/params.ts';
import { gameAndRules, MOST_CASES, type Task, useDealtCases } from '../../../features/statement/task.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check, NumberField, TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import type { ClassProps } from '../class/marking.ts';
import { deal } from '../state/jobs.ts';
import { paramsOf } from '../state/kept.ts';

export function Dealing({ task, send, marking }: ClassProps) {
  const { seed, cases } = task;
  const asked = { ...gameAndRules(task), seed: seed ?? '', roster: marking.list, cases };
  const count = useDealtCases(task);
  const run = useJob(deal, Object.values(asked), ({ files }) => {
    const assignment = {
      name: 'assignment.json',
      text: printSaved(ASSIGNMENT_FORMAT, { params: paramsOf(task), roster: '' }),
    };
    // A link without `cases` is pinned to a zip that holds only the inputs.
    const content = zipOf(cases ? [...files, assignment] : files);
    send({ type: 'save', name: `inputs-${asked.game}-seed-${safeName(asked.seed)}.zip`, content });
  });
  // Inputs may have gone out under the last seed, so ticking the box again brings that one back.
  const last = useRef<Pick<Task, 'seed' | 'cases'>>({ seed: String(freshSeed()), cases: 1 });
  if (seed !== undefined) last.current = { seed, cases };
  return (
    <>
      <Check
        label={t('dealt')}
        value={seed !== undefined}
        onCommit={(on) => send({ type: 'task', changes: on ? last.current : { seed: undefined } })}
      />
      {seed !== undefined && (
        <>
          <div class="row fields dealing">
            <TextField
              label={t('class-seed')}
              value={seed}
              onCommit={(text) => send({ type: 'task', changes: { seed: text } })}
            />
            {count && (
              <NumberField
                label={t('dealt-cases')}
                value={count}
                min={1}
                max={MOST_CASES}
                onCommit={(number) => send({ type: 'task', changes: { cases: number } })}
              />
            )}
          </div>
          <Button label={t('deal-download')} disabled={!marking.roster.length} onClick={() => run.start(asked)} />
          <JobStatus run={run} />
          <p class="soft small">{t('dealt-help')}</p>
        </>
      )}
    </>
  );
}
