import { useMemo } from 'preact/hooks';
import type { Drafts, Send } from '../../app/session/intents.ts';
import { Differences } from '../../features/game/Differences.tsx';
import type { Game, View } from '../../features/game/game.ts';
import { LevelPips } from '../../features/level/LevelPips.tsx';
import { type PlayIntent, TABS } from '../../features/play/state.ts';
import { Timeline, type Transport } from '../../features/timeline/Timeline.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { Notes, Translatable } from '../../ui/Text.tsx';
import { AnswerCard } from './AnswerCard.tsx';
import { EndCard } from './EndCard.tsx';
import { InputPanel } from './InputPanel.tsx';
import { Predict } from './Predict.tsx';
import type { ComparisonBar, Screen } from './screen.ts';

interface PlaygroundProps {
  game: Game;
  screen: Screen;
  /** The side panel's view, which may wait for the picture to show how a step goes. */
  panelView: View;
  transport: Transport;
  drafts: Drafts;
  send: Send<PlayIntent>;
}

function Comparing({ bar: { same, firstDifference: step }, send }: { bar: ComparisonBar; send: Send<PlayIntent> }) {
  return (
    <div class="comparison-bar">
      {step === 'none' && <p class="soft">{same}</p>}
      {typeof step === 'number' && (
        <Button label={t('compared-differs', { step })} onClick={() => send({ type: 'seek', to: step })} />
      )}
      <IconButton
        icon="close"
        label={t('compare-stop')}
        onClick={() => send({ type: 'compare', comparison: undefined })}
      />
    </div>
  );
}

function SidePanel({
  game,
  screen: { tab, folded, input },
  panelView,
  drafts,
  send,
}: Omit<PlaygroundProps, 'transport'>) {
  const Panel = { why: game.Why, input: game.Input, rules: game.Rules }[tab];
  const panel = Panel && <Panel {...panelView} />;
  return (
    <div class="card tabs">
      <IconButton
        class="fold"
        icon={folded ? 'unfold' : 'fold'}
        label={t(folded ? 'panel-unfold' : 'panel-fold')}
        onClick={() => send(folded ? { type: 'tab', tab } : { type: 'fold' })}
      />
      <Tabs
        label={t('side-panel')}
        tabs={TABS.map((name) => [name, t(`tab-${name}`)])}
        value={folded ? undefined : tab}
        onChange={(name) => send({ type: 'tab', tab: name })}
      >
        {tab === 'input' ? (
          <InputPanel input={input} examples={game.examples} drafts={drafts} send={send}>
            {panel}
          </InputPanel>
        ) : (
          <>
            {drafts.in?.text !== undefined && <p class="notes small">{t('input-waiting')}</p>}
            {panel}
          </>
        )}
      </Tabs>
    </div>
  );
}

/** The one layout of every game: a stage, a side panel that folds away, and the timeline. */
export function Playground({ transport, ...props }: PlaygroundProps) {
  const { game, screen, send } = props;
  const { view, folded, answer, ending, comparison, question } = screen;
  // They follow the signals that they need, and not every step.
  const pips = useMemo(() => <LevelPips game={game} send={send} />, []);
  const differences = () => <Differences differences={screen.differences} onReset={() => send({ type: 'reset' })} />;
  const answerCard = answer && (
    <AnswerCard answer={answer} isStale={props.drafts.in?.text !== undefined} send={send}>
      {!folded && !ending && differences()}
    </AnswerCard>
  );
  return (
    <main
      class={`playground game-${game.id} ${comparison ? 'comparing' : ''} ${folded ? 'folded' : ''} ${ending ? 'ended' : ''}`}
      tabIndex={-1}
    >
      <h1 class="unseen">{t(game.name)}</h1>
      <div class="board">
        <section class="card stage" aria-label={t('stage')}>
          <div class="stage-head">
            <h2 class="sentence" aria-live="polite" aria-atomic="true">
              <Translatable text={screen.sentence} />
            </h2>
            {comparison && <Comparing bar={comparison} send={send} />}
            {folded && !ending && answerCard}
          </div>
          {ending && (
            <EndCard game={game} view={view} ending={ending}>
              {answerCard}
            </EndCard>
          )}
          {differences()}
          <Notes notes={screen.notes} />
          <game.Stage {...view} />
        </section>
        {question && (
          <div class="card lower">
            <Predict question={question} send={send} />
          </div>
        )}
      </div>
      <div class="side">
        {game.levels && !folded && (
          <div class="row to-levels">
            <b>{t('levels')}</b>
            {pips}
          </div>
        )}
        <SidePanel {...props} />
        {!folded && !ending && answerCard}
      </div>
      <Timeline {...transport} />
    </main>
  );
}
