import { asInputError } from '../../shell/core/errors.ts';
import { gameInfo, rulesOf } from '../../shell/core/games.ts';
import { chooseFile, readText } from '../../shell/files/read.ts';
import { Differences } from '../../shell/game/Differences.tsx';
import type { Game } from '../../shell/game/game.ts';
import { describeRules } from '../../shell/game/rules.ts';
import { t } from '../../shell/i18n/language.ts';
import { EDITABLE } from '../../shell/session/drafts.ts';
import type { Send } from '../../shell/session/intents.ts';
import { orNotice } from '../../shell/session/notices.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Check, Select } from '../../shell/ui/Field.tsx';
import { Tabs } from '../../shell/ui/Tabs.tsx';
import { Notes } from '../../shell/ui/Text.tsx';
import { TextForm } from '../../shell/ui/TextForm.tsx';
import { Class } from './Class.tsx';
import { FileButton } from './FileButton.tsx';
import { OneAnswer, Steps } from './OneAnswer.tsx';
import { type HomeworkProps, inputOf, type Mode, modesOf } from './state.ts';
import { TestSets } from './TestSets.tsx';

const PANELS = { one: OneAnswer, steps: Steps, class: Class, tests: TestSets };

export async function openInput(file: File, send: Send): Promise<void> {
  const text = await readText(file).catch(asInputError);
  send(
    typeof text === 'string'
      ? { type: 'text', name: 'in', text, file: file.name }
      : { type: 'refuseFile', error: text },
  );
}

function RulesChoice({ state: { game, rules }, leftAt, send }: HomeworkProps) {
  const inPlayground = leftAt(game.id).rules ?? '';
  const use = (link: string) => () => orNotice(send, { type: 'rules', link });
  const changes = describeRules(game, '', rules);
  return (
    <>
      {changes.length ? <Differences differences={changes} onReset={use('')} /> : <p class="small">{t('rules-own')}</p>}
      <div class="row">
        <Button label={t('rules-open')} onClick={chooseFile} />
        {inPlayground && inPlayground !== rules && (
          <Button label={t('rules-from-playground')} onClick={use(inPlayground)} />
        )}
      </div>
    </>
  );
}

function Assignment({ games, ...props }: HomeworkProps & { games: Game[] }) {
  const { state, drafts, send } = props;
  const { game, rules, mode, strict } = state;
  const input = inputOf(state);
  const usesInput = mode !== 'tests' && !(mode === 'class' && state.seed !== undefined);
  return (
    <section class="card stack" tabIndex={-1}>
      <h2>{t('assignment')}</h2>
      <Select
        label={t('game')}
        value={game.id}
        options={games.map(({ id, name }) => [id, t(name)])}
        onCommit={(chosen) => send({ type: 'game', game: games.find(({ id }) => id === chosen) ?? game })}
      />
      {usesInput && (
        <>
          <TextForm
            name="in"
            label={t('input-text')}
            rows={4}
            value={input.length > EDITABLE ? undefined : input}
            action="input-run"
            pending="input-not-in-use"
            drafts={drafts}
            send={send}
          >
            <FileButton label={t('input-open')} onFiles={([first]) => first && openInput(first.file, send)} />
          </TextForm>
          <Notes notes={state.read.notes} />
        </>
      )}
      {gameInfo(game.id).hasRules && <RulesChoice {...props} />}
      {rulesOf(game.id, rules).readings.some(({ accepted }) => accepted) && (
        <Check
          label={t('strict')}
          value={strict}
          onCommit={(on) => send({ type: 'options', options: { strict: on } })}
        />
      )}
      <p class="soft small">{t('homework-private')}</p>
    </section>
  );
}

export function homeworkView(games: Game[]) {
  return function Homework(props: HomeworkProps) {
    const { game, mode, handIns } = props.state;
    const Panel = PANELS[mode];
    const label = (name: Mode) =>
      t(`mode-${name}`) + (name === 'class' && handIns.length ? ` (${handIns.length})` : '');
    return (
      <main class="page homework" tabIndex={-1}>
        <h1 class="unseen">{t('route-homework')}</h1>
        <Assignment {...props} games={games} />
        <div class="card tabs">
          <Tabs
            label={t('route-homework')}
            tabs={modesOf(game).map((name) => [name, label(name)])}
            value={mode}
            onChange={(name) => props.send({ type: 'options', options: { mode: name } })}
          >
            <Panel {...props} />
          </Tabs>
        </div>
      </main>
    );
  };
}
