// What the class is told, and the two ways in which it reaches them: a package and a sheet.

import { SavePackage } from '../../../app/frame/SavePackage.tsx';
import type { Link } from '../../../app/links/link.ts';
import { printUnless } from '../../../app/links/params.ts';
import { orNotice } from '../../../app/session/notices.ts';
import { fitsLink } from '../../../app/storage/largeInputs.ts';
import { withOwnProblem } from '../../../features/statement/ownProblem.ts';
import { isArena } from '../../../features/statement/problem.ts';
import { printTask, type Task, titleOf } from '../../../features/statement/task.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check, TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Alert } from '../../../ui/Text.tsx';
import { Way } from '../../../ui/Way.tsx';
import type { ClassProps } from '../class/marking.ts';
import { batchAt } from '../state/kept.ts';
import { OwnProblemForm, ownProblemOf } from './OwnProblemForm.tsx';
import { TestSets } from './TestSets.tsx';

/** Where Read, Play and Code start for a student. */
function linksOf(task: Task): [Link, ...Link[]] {
  const [{ id, stage }, params] = [task.problem, printTask(task)];
  const play = stage?.id === id ? [{ route: id, params: { rules: printUnless(task.rules, '') } }] : [];
  return [{ route: `${id}/problem`, params: { ...params, sheet: '1' } }, { route: `${id}/code`, params }, ...play];
}

function DueField({ task: { due = '' }, send }: ClassProps) {
  const commit = (text: string) => send({ type: 'task', changes: { due: text.replace('T', ' ') || undefined } });
  return (
    <label class="field">
      <span>{t('due')}</span>
      <input
        type="datetime-local"
        max="9999-12-31T23:59"
        value={due.replace(' ', 'T')}
        onChange={(event) => commit(event.currentTarget.value)}
      />
    </label>
  );
}

export function HandOut(props: ClassProps) {
  const { state, task, drafts, send, marking } = props;
  const { problem, title, note } = task;
  const isOwn = problem.tests.from === 'teacher';
  const links = linksOf(isOwn ? { ...task, problem: withOwnProblem(problem, ownProblemOf(props)) } : task);
  const [sheet] = links;
  const isPending = !!drafts.in && task.seed === undefined;
  const isReady = !isPending && !!marking.tests;
  // What has gone out is kept. It asks for a program, so that is what counts if an answer comes too.
  const prefers = props.assignment.prefers ?? (batchAt(state).delivery ? undefined : 'programs');
  const keep = () => send({ type: 'assignment', changes: { prefers } });
  const showSheet = () => {
    keep();
    orNotice(send, { type: 'open', link: sheet });
  };
  return (
    <>
      {batchAt(state).delivery && <p class="differences">{t('out-has-class')}</p>}
      <div class="row fields out-title">
        <TextField
          label={t('out-title')}
          placeholder={t(problem.name)}
          value={title}
          onCommit={(title) => send({ type: 'task', changes: { title } })}
        />
        <DueField {...props} />
      </div>
      <TextField
        rows={2}
        label={t('out-note')}
        value={note}
        onCommit={(note) => send({ type: 'task', changes: { note } })}
      />
      {!isArena(problem) && (
        <Check
          label={t('out-last-hint')}
          value={!task.hidesLastHint}
          onCommit={(on) => send({ type: 'task', changes: { hidesLastHint: !on } })}
        />
      )}
      {isOwn && <OwnProblemForm {...props} />}
      {isPending && <p class="differences">{t('input-not-in-use')}</p>}
      <Alert error={fitsLink(sheet.params) ? undefined : { message: 'out-too-large' }} />
      <Way about={t('package-about')}>
        <SavePackage
          primary
          title={titleOf(task)}
          links={links}
          disabled={!isReady || !fitsLink(sheet.params)}
          onStart={keep}
          send={send}
        />
      </Way>
      <Way about={t('out-sheet-about')}>
        <Button label={t('out-sheet')} disabled={!isReady} onClick={showSheet} />
      </Way>
      {problem.answer && <p class="notes">{t('out-honest')}</p>}
      {problem.tests.from === 'core' && (
        <details class="test-sets" open={state.showsTestSets || undefined}>
          <summary>{t('mode-tests')}</summary>
          <div class="stack">
            <TestSets {...props} />
          </div>
        </details>
      )}
    </>
  );
}
