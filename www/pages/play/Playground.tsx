import { useMemo } from 'preact/hooks';
import type { View } from '../../shell/game/game.ts';
import { Predict } from '../../shell/game/Question.tsx';
import { differences } from '../../shell/game/rules.ts';
import { language, t } from '../../shell/i18n/language.ts';
import { seek, viewOf } from '../../shell/playback/playback.ts';
import { change, type Play } from '../../shell/session/session.ts';
import { Button, IconButton, Notes, Tabs } from '../../shell/ui/controls.tsx';
import { AnswerCard } from './AnswerCard.tsx';
import { InputPanel } from './InputPanel.tsx';
import { Timeline } from './Timeline.tsx';

const TABS = ['why', 'input', 'rules', 'explore'] as const;

function GhostBar({ play: { game, model, params }, view }: { play: Play; view: View }) {
  const { rules = '', vs = '' } = params;
  const ghost = useMemo(() => differences(game.id, rules, vs), [game, rules, vs, language.value]);
  const { partsAt } = model;
  return (
    <div class="ghost-bar">
      <p>{t('ghost-rules', { rules: ghost })}</p>
      {!view.concealed &&
        (partsAt === undefined ? (
          <p class="soft">{t('ghost-same')}</p>
        ) : (
          <Button label={t('ghost-parts', { step: partsAt })} onClick={() => seek(partsAt)} />
        ))}
      <IconButton icon="close" label={t('ghost-remove')} onClick={() => change({ vs: undefined })} />
    </div>
  );
}

/** The one layout of every game: a stage, a side panel and the timeline. */
export function Playground({ play }: { play: Play }) {
  const { game, model, params } = play;
  const view = viewOf(play);
  const tab = TABS.find((name) => name === params.tab) ?? 'why';
  const Panel = { why: game.Why, input: game.Input, rules: game.Rules, explore: game.Explore }[tab];
  const haunted = model.ghostAnswer !== undefined;
  const predicting = params.predict !== undefined && game.nextAsk;
  return (
    <main class={`playground game-${game.id} tab-${tab} ${haunted ? 'haunted' : ''}`}>
      <h1 class="unseen">{t(`route-${game.id}`)}</h1>
      <div class="board">
        <section class="card stage" aria-label={t('stage')}>
          <h2 class="sentence" aria-live="polite" aria-atomic="true">
            {game.sentence(view)}
          </h2>
          {!view.concealed && <Notes notes={model.notes} />}
          <game.Stage {...view} />
          {haunted && <GhostBar play={play} view={view} />}
        </section>
        {(predicting || game.Lower) && (
          <div class="card lower">{predicting ? <Predict play={play} /> : game.Lower && <game.Lower {...view} />}</div>
        )}
      </div>
      <div class="side">
        {game.Scores && <game.Scores {...view} />}
        <div class="card tabs">
          <Tabs
            label={t('side-panel')}
            tabs={TABS.map((name) => [name, t(`tab-${name}`)])}
            value={tab}
            onChange={(name) => change({ tab: name === 'why' ? undefined : name })}
          >
            {tab === 'input' ? (
              <InputPanel play={play}>
                <Panel {...view} />
              </InputPanel>
            ) : (
              <Panel {...view} />
            )}
          </Tabs>
        </div>
        {model.answer !== undefined && (
          <AnswerCard answer={model.answer} ghost={model.ghostAnswer} concealed={view.concealed} />
        )}
      </div>
      <Timeline play={play} view={view} />
    </main>
  );
}
