// The assignment, beside whichever step is open.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { FileButton } from '../../app/files/FileButton.tsx';
import { chooseFile, readText } from '../../app/files/read.ts';
import { EDITABLE } from '../../app/session/drafts.ts';
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import { TextForm } from '../../app/session/TextForm.tsx';
import { asInputError } from '../../core/errors.ts';
import { rulesOf } from '../../core/games.ts';
import { Differences } from '../../features/game/Differences.tsx';
import { changedRules, type Problem } from '../../features/statement/problem.ts';
import { hasAnswers, inputOf, readInput } from '../../features/statement/task.ts';
import { Button } from '../../ui/Button.tsx';
import { Check, Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Notes } from '../../ui/Text.tsx';
import type { ClassProps } from './class/marking.ts';
import { ClassList } from './out/ClassList.tsx';
import { Dealing } from './out/Dealing.tsx';

async function openInput(file: File, send: Send): Promise<void> {
  const text = await readText(file).catch(asInputError);
  send(
    typeof text === 'string'
      ? { type: 'text', name: 'in', text, file: file.name }
      : { type: 'refuseFile', error: text },
  );
}

function RulesChoice({ state, task: { problem, rules, strict }, leftAt, send }: ClassProps) {
  const use = (link: string) => orNotice(send, { type: 'task', changes: { rules: link } });
  const goToGame = () => {
    send({ type: 'away', isAway: true });
    send({ type: 'open', link: { route: problem.id, params: { rules: rules || undefined, tab: 'rules' } } });
    send({ type: 'notice', notice: { content: { message: 'rules-come-back' }, mild: true } });
  };
  useLayoutEffect(() => {
    if (!state.isAway) return;
    send({ type: 'away', isAway: false });
    // A link that is opened in another tab has not been to the game.
    const { rules: inGame = '', ...others } = leftAt(problem.id);
    if (inGame || Object.keys(others).length) use(inGame);
  }, []);
  const changes = changedRules(problem, rules);
  return (
    <>
      {changes.length ? (
        <Differences differences={changes} onReset={() => use('')} />
      ) : (
        <p class="small">{t('rules-own')}</p>
      )}
      <div class="row">
        <Button label={t('rules-change')} onClick={goToGame} />
        <Button label={t('rules-file')} onClick={chooseFile} />
      </div>
      {rulesOf(problem.id, rules).readings.some(({ accepted }) => accepted) && (
        <Check label={t('strict')} value={strict} onCommit={(on) => send({ type: 'task', changes: { strict: on } })} />
      )}
    </>
  );
}

/** It starts open only if something in it is in use. */
function Fold({ summary, isInUse, children }: { summary: string; isInUse: boolean; children: ComponentChildren }) {
  const wasInUse = useRef(false);
  wasInUse.current ||= isInUse;
  return (
    <details open={wasInUse.current || undefined}>
      <summary>{summary}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function AssignmentCard({ problems, ...props }: ClassProps & { problems: Problem[] }) {
  const { task, drafts, send } = props;
  const { problem, rules, strict, seed } = task;
  const input = inputOf(task);
  const { notes } = useMemo(() => readInput(task), [problem, rules, input]);
  return (
    <section class="card stack" tabIndex={-1}>
      <h2>{t('assignment')}</h2>
      <Select
        label={t('game')}
        value={problem.id}
        options={problems.map(({ id, name }) => [id, t(name)])}
        onCommit={(id) => orNotice(send, { type: 'game', id })}
      />
      {hasAnswers(task) && seed === undefined && (
        <>
          <TextForm
            name="in"
            label={t('input-text')}
            rows={3}
            value={input.length > EDITABLE ? undefined : input}
            action="input-use"
            pending="input-not-in-use"
            drafts={drafts}
            send={send}
          >
            <FileButton label={t('input-open')} onFiles={([first]) => first && openInput(first.file, send)} />
          </TextForm>
          <Notes notes={notes} />
        </>
      )}
      {hasAnswers(task) && (
        <Fold summary={t('fold-dealing')} isInUse={seed !== undefined}>
          <Dealing {...props} />
        </Fold>
      )}
      {problem.hasRules && (
        <Fold summary={t('fold-rules')} isInUse={!!rules || strict}>
          <RulesChoice {...props} />
        </Fold>
      )}
      <ClassList {...props} />
      <p class="soft small">{t('homework-private')}</p>
    </section>
  );
}
