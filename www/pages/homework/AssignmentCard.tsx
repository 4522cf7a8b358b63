// The assignment, beside whichever tab is open.
import { asInputError } from '../../shell/core/errors.ts';
import { CUSTOM, gameInfo, rulesOf } from '../../shell/core/games.ts';
import { chooseFile, readText } from '../../shell/files/read.ts';
import { Differences } from '../../shell/game/Differences.tsx';
import type { Game } from '../../shell/game/game.ts';
import { describeRules } from '../../shell/game/rules.ts';
import { t } from '../../shell/i18n/language.ts';
import { EDITABLE } from '../../shell/session/drafts.ts';
import type { Send } from '../../shell/session/intents.ts';
import { orNotice } from '../../shell/session/notices.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Check, Select, TextField } from '../../shell/ui/Field.tsx';
import { RouteLink } from '../../shell/ui/RouteLink.tsx';
import { Notes } from '../../shell/ui/Text.tsx';
import { TextForm } from '../../shell/ui/TextForm.tsx';
import { hasAnswers, inputOf, problemOf } from './assignment.ts';
import { FileButton } from './FileButton.tsx';
import { ClassList } from './out/ClassList.tsx';
import { Dealing } from './out/Dealing.tsx';
import { type HomeworkProps, isForClass } from './state.ts';

export async function openInput(file: File, send: Send): Promise<void> {
  const text = await readText(file).catch(asInputError);
  send(
    typeof text === 'string'
      ? { type: 'text', name: 'in', text, file: file.name }
      : { type: 'refuseFile', error: text },
  );
}

function RulesChoice({ state: { rules, strict }, game, leftAt, send }: HomeworkProps & { game: Game }) {
  const inPlayground = leftAt(game.id).rules ?? '';
  const use = (link: string) => () => orNotice(send, { type: 'rules', link });
  const changes = describeRules(game, '', rules);
  return (
    <>
      {changes.length ? <Differences differences={changes} onReset={use('')} /> : <p class="small">{t('rules-own')}</p>}
      <div class="row">
        <RouteLink class="button" route={game.id} params={{ rules: rules || undefined, tab: 'rules' }} send={send}>
          {t('rules-change')}
        </RouteLink>
        <Button label={t('rules-file')} onClick={chooseFile} />
        {inPlayground && inPlayground !== rules && (
          <Button primary label={t('rules-from-playground')} onClick={use(inPlayground)} />
        )}
      </div>
      {rulesOf(game.id, rules).readings.some(({ accepted }) => accepted) && (
        <Check
          label={t('strict')}
          value={strict}
          onCommit={(on) => send({ type: 'options', options: { strict: on } })}
        />
      )}
    </>
  );
}

export function AssignmentCard({ games, ...props }: HomeworkProps & { games: Game[] }) {
  const { state, drafts, send } = props;
  const { game, mode } = state;
  const input = inputOf(state);
  const usesInput = hasAnswers(state) && mode !== 'tests' && !(isForClass(state) && state.seed !== undefined);
  return (
    <section class="card stack" tabIndex={-1}>
      <h2>{t('assignment')}</h2>
      <Select
        label={t('game')}
        value={problemOf(state)}
        options={[...games.map(({ id, name }): [string, string] => [id, t(name)]), [CUSTOM, t('game-custom')]]}
        onCommit={(id) => send({ type: 'game', id })}
      />
      {!game && (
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
      {game && gameInfo(game.id).hasRules && <RulesChoice {...props} game={game} />}
      {isForClass(state) && <ClassList {...props} />}
      <p class="soft small">{t('homework-private')}</p>
    </section>
  );
}
