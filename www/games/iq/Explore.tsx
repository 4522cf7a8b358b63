import { useSignal } from '@preact/signals';
import type { Wins } from '../../core/core.ts';
import { Hidden } from '../../features/game/Hidden.tsx';
import { Compare, changeSetting, SettingField } from '../../features/game/RulesForm.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { IqView } from './frame.ts';
import { Solved } from './Solver.tsx';
import { newGame } from './scene.ts';
import { condition, OTHERWISE, ruleOrder } from './words.ts';

function WaysToWin({ wins, play }: { wins: Wins | undefined } & Pick<IqView, 'play'>) {
  const listing = useSignal(false);
  return (
    <>
      <p role="status" class={wins ? 'notes' : 'notes good'}>
        {wins ? t('wins', { turns: wins.turns, ways: wins.ways }) : t('wins-none')}
      </p>
      {wins && (
        <Button label={t('beat-ming')} pressed={listing.value} onClick={() => (listing.value = !listing.value)} />
      )}
      {wins && listing.value && (
        <div class="stack">
          {wins.lines.map((gestures) => (
            <Button
              key={gestures.join()}
              class="line code"
              icon="play"
              label={gestures.join(' ')}
              onClick={() => play({ type: 'watch', gestures })}
            />
          ))}
          {wins.ways > wins.lines.length && <p class="soft small">{t('wins-listed', { count: wins.lines.length })}</p>}
        </div>
      )}
    </>
  );
}

function MingEditor(view: IqView) {
  const order = ruleOrder(view.rules);
  const moveUp = (i: number) =>
    changeSetting(view, 'order', [...order.slice(0, i - 1), order[i], order[i - 1], ...order.slice(i + 1)].join(''));
  return (
    <ol class="ming-editor">
      {order.map((rule, i) => (
        <li key={rule}>
          <SettingField bare view={view} name={`rule${rule}`} />
          <span class="small">{condition(view.rules, rule)}</span>
          {rule === OTHERWISE ? <span /> : <SettingField bare view={view} name={`rule${rule}-at`} />}
          <SettingField bare view={view} name={`rule${rule}-do`} />
          <IconButton icon="up" label={t('rule-up', { rule })} disabled={i === 0} onClick={() => moveUp(i)} />
        </li>
      ))}
    </ol>
  );
}

export function Explore(view: IqView) {
  const { frame, at, play } = view;
  const { analysis } = frame;
  return (
    <>
      <section>
        <h3>{t('can-beat-ming')}</h3>
        {analysis ? <WaysToWin wins={analysis.wins()} play={play} /> : <Hidden {...view} />}
      </section>
      <section>
        <h3>{t('improve-ming')}</h3>
        <MingEditor {...view} />
      </section>
      <section>
        <h3>{t('best-play')}</h3>
        <Button label={t('against-solver')} onClick={() => play(newGame('solver'))} />
        <details>
          <summary>{t('solved')}</summary>
          {analysis ? (
            <Solved analysis={analysis} position={frame.runs[0].after} at={at} over={frame.over} />
          ) : (
            <Hidden {...view} />
          )}
        </details>
      </section>
      <Compare {...view} />
    </>
  );
}
