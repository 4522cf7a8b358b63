import { chooseFile } from '../../shell/frame/FileOpener.tsx';
import { differences } from '../../shell/game/rules.ts';
import { t } from '../../shell/i18n/language.ts';
import { dropDraft, EDITABLE, openInput } from '../../shell/session/inputs.ts';
import { notify } from '../../shell/session/notices.ts';
import { change, places } from '../../shell/session/session.ts';
import { Button, Check, Notes, Select, Tabs } from '../../shell/ui/controls.tsx';
import type { Params, Route } from '../../shell/url/link.ts';
import { InputText } from '../play/InputPanel.tsx';
import { Class } from './Class.tsx';
import { handIns, inputNotes, inputOf, taskOf } from './desk.ts';
import { FileButton } from './FileButton.tsx';
import { OneAnswer, Steps } from './OneAnswer.tsx';
import { TestSets } from './TestSets.tsx';

const MODES = { one: OneAnswer, steps: Steps, class: Class, tests: TestSets };
type Mode = keyof typeof MODES;

function RulesChoice({ params }: { params: Params }) {
  const { game, rules } = taskOf(params);
  const inPlayground = places.get(game as Route)?.rules ?? '';
  const use = (link: string) => {
    const problem = change({ rules: link || undefined });
    if (problem) notify(problem);
  };
  return (
    <>
      <p class="small">
        {rules ? t('labelled', { label: t('tab-rules'), value: differences(game, '', rules) }) : t('rules-own')}
      </p>
      <div class="row">
        <Button label={t('rules-open')} onClick={chooseFile} />
        {inPlayground && inPlayground !== rules && (
          <Button label={t('rules-from-playground')} onClick={() => use(inPlayground)} />
        )}
        {rules && <Button label={t('rules-reset')} onClick={() => use('')} />}
      </div>
    </>
  );
}

function Assignment({ params, mode }: { params: Params; mode: Mode }) {
  const { game } = taskOf(params);
  const input = inputOf(params);
  const choose = (chosen: string) => {
    dropDraft('homework');
    change({ game: chosen, in: undefined, rules: undefined, out: undefined, log: undefined });
  };
  const dealt = mode === 'class' && params.seed !== undefined;
  return (
    <section class="card stack">
      <h2>{t('assignment')}</h2>
      <Select
        label={t('game')}
        value={game}
        options={(['duel', 'iq', 'zombies'] as const).map((id) => [id, t(`route-${id}`)])}
        onChange={choose}
      />
      {game !== 'zombies' && (
        <>
          {mode !== 'tests' && !dealt && (
            <InputText text={input.length > EDITABLE ? undefined : input}>
              <FileButton label={t('input-open')} onFiles={([first]) => first && openInput(first.file)} />
            </InputText>
          )}
          {!dealt && <Notes notes={inputNotes(params)} />}
          <RulesChoice params={params} />
          {game === 'iq' && (
            <Check
              label={t('strict')}
              checked={params.strict !== undefined}
              onChange={(on) => change({ strict: on ? '1' : undefined })}
            />
          )}
        </>
      )}
      <p class="soft small">{t('homework-private')}</p>
    </section>
  );
}

export function Homework({ params }: { params: Params }) {
  const modes = (params.game === 'zombies' ? ['tests'] : Object.keys(MODES)) as [Mode, ...Mode[]];
  const mode = modes.find((name) => name === params.mode) ?? modes[0];
  const Panel = MODES[mode];
  const label = (name: Mode) =>
    t(`mode-${name}`) + (name === 'class' && handIns.value.length ? ` (${handIns.value.length})` : '');
  return (
    <main class="page homework">
      <h1 class="unseen">{t('route-homework')}</h1>
      <Assignment params={params} mode={mode} />
      <div class="card tabs">
        <Tabs
          label={t('route-homework')}
          tabs={modes.map((name) => [name, label(name)])}
          value={mode}
          onChange={(name) => change({ mode: name === 'one' ? undefined : name }, undefined, 'replace')}
        >
          <Panel params={params} />
        </Tabs>
      </div>
    </main>
  );
}
