import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Gesture, Wins } from '../../shell/core/core.ts';
import { Compare, Knob, type RulesForm, useRules } from '../../shell/game/RulesForm.tsx';
import { t } from '../../shell/i18n/language.ts';
import { togglePlaying } from '../../shell/playback/playback.ts';
import { startFrom } from '../../shell/session/inputs.ts';
import { Alert, Button, IconButton } from '../../shell/ui/controls.tsx';
import { condition, type Iq, type IqView, newGame } from './model.ts';
import { Solved } from './Solver.tsx';
import { ruleOrder } from './Why.tsx';

const READINGS = [
  'defence-cost:on-block',
  'defence-cost:always',
  'defend3-cost:3',
  'cover',
  'overspend',
  'play-on',
  'exactly',
];

function WinningLines({ wins }: { wins: Wins }) {
  const replay = (line: Gesture[]) => {
    startFrom({ in: line.join(''), opponent: undefined, seed: undefined });
    togglePlaying();
  };
  return (
    <div class="stack">
      {wins.lines.map((line) => (
        <Button key={line.join()} class="line code" icon="play" label={line.join(' ')} onClick={() => replay(line)} />
      ))}
      {wins.ways > wins.lines.length && <p class="soft small">{t('wins-listed', { count: wins.lines.length })}</p>}
    </div>
  );
}

function Editor({ model, form }: { model: Iq; form: RulesForm }) {
  const order = ruleOrder(form);
  const swap = (i: number, j: number) =>
    form.set(`order:${order.map((rule, k) => (k === i ? order[j] : k === j ? order[i] : rule)).join('')}`);
  return (
    <ol class="bot">
      {order.map((rule, i) => (
        <li key={rule}>
          <Knob bare form={form} name={`rule${rule}`} />
          <span class="small">{condition(model, rule)}</span>
          {rule === '6' ? <span /> : <Knob bare form={form} name={`rule${rule}-at`} />}
          <Knob bare form={form} name={`rule${rule}-do`} />
          <IconButton icon="up" label={t('rule-up', { rule })} disabled={i === 0} onClick={() => swap(i, i - 1)} />
        </li>
      ))}
    </ol>
  );
}

export function Explore(view: IqView) {
  const { model, params } = view;
  const form = useRules('iq', params);
  const wins = useMemo(() => model.core.shortestWins(), [params.rules]);
  const listing = useSignal(false);
  return (
    <>
      <section>
        <h3>{t('improve-ming')}</h3>
        <p role="status" class={wins ? 'notes' : 'notes good'}>
          {wins ? t('wins', { turns: wins.turns, ways: wins.ways }) : t('wins-none')}
        </p>
        {wins && (
          <Button label={t('beat-ming')} pressed={listing.value} onClick={() => (listing.value = !listing.value)} />
        )}
        {wins && listing.value && <WinningLines wins={wins} />}
        <Editor model={model} form={form} />
        <Alert problem={form.problem} />
      </section>
      <section>
        <h3>{t('solved')}</h3>
        <Solved {...view} />
        <Button label={t('against-solver')} onClick={() => newGame('solver')} />
      </section>
      <Compare form={form} params={params} readings={READINGS} />
    </>
  );
}
