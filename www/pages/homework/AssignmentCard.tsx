// The assignment, beside whichever tab is open.

import { FileButton } from '../../app/files/FileButton.tsx';
import { chooseFile, readText } from '../../app/files/read.ts';
import { EDITABLE } from '../../app/session/drafts.ts';
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { TextForm } from '../../app/session/TextForm.tsx';
import { asInputError } from '../../core/errors.ts';
import { rulesOf } from '../../core/games.ts';
import { Differences } from '../../features/game/Differences.tsx';
import { changedRules, type Problem } from '../../features/statement/problem.ts';
import { Button } from '../../ui/Button.tsx';
import { Check, Select, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Notes } from '../../ui/Text.tsx';
import { ClassList } from './out/ClassList.tsx';
import { Dealing } from './out/Dealing.tsx';
import { hasAnswers, inputOf } from './state/assignment.ts';
import { type HomeworkProps, isForClass } from './state/state.ts';

export async function openInput(file: File, send: Send): Promise<void> {
  const text = await readText(file).catch(asInputError);
  send(
    typeof text === 'string'
      ? { type: 'text', name: 'in', text, file: file.name }
      : { type: 'refuseFile', error: text },
  );
}

function RulesChoice({ state: { problem, rules, strict }, leftAt, send }: HomeworkProps) {
  const inPlayground = leftAt(problem.id).rules ?? '';
  const use = (link: string) => () => orNotice(send, { type: 'rules', link });
  const changes = changedRules(problem, rules);
  return (
    <>
      {changes.length ? <Differences differences={changes} onReset={use('')} /> : <p class="small">{t('rules-own')}</p>}
      <div class="row">
        <RouteLink class="button" route={problem.id} params={{ rules: rules || undefined, tab: 'rules' }} send={send}>
          {t('rules-change')}
        </RouteLink>
        <Button label={t('rules-file')} onClick={chooseFile} />
        {inPlayground && inPlayground !== rules && (
          <Button primary label={t('rules-from-playground')} onClick={use(inPlayground)} />
        )}
      </div>
      {rulesOf(problem.id, rules).readings.some(({ accepted }) => accepted) && (
        <Check
          label={t('strict')}
          value={strict}
          onCommit={(on) => send({ type: 'options', options: { strict: on } })}
        />
      )}
    </>
  );
}

export function AssignmentCard({ problems, ...props }: HomeworkProps & { problems: Problem[] }) {
  const { state, drafts, send } = props;
  const { problem, mode } = state;
  const input = inputOf(state);
  const usesInput = hasAnswers(state) && mode !== 'tests' && !(isForClass(state) && state.seed !== undefined);
  return (
    <section class="card stack" tabIndex={-1}>
      <h2>{t('assignment')}</h2>
      <Select
        label={t('game')}
        value={problem.id}
        options={problems.map(({ id, name }) => [id, t(name)])}
        onCommit={(id) => send({ type: 'game', id })}
      />
      {!problem.hasStatement && (
        <TextField
          label={t('out-title')}
          value={state.title}
          onCommit={(title) => send({ type: 'options', options: { title } })}
        />
      )}
      {usesInput && (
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
          <Notes notes={state.read.notes} />
        </>
      )}
      {isForClass(state) && hasAnswers(state) && <Dealing {...props} />}
      {problem.hasRules && <RulesChoice {...props} />}
      {isForClass(state) && <ClassList {...props} />}
      <p class="soft small">{t('homework-private')}</p>
    </section>
  );
}
