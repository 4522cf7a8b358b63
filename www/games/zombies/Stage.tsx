import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { numberIn } from '../../shell/core/core.ts';
import { attempt, type Problem } from '../../shell/core/errors.ts';
import { t } from '../../shell/i18n/language.ts';
import { replying } from '../../shell/playback/playback.ts';
import { Alert, Button, Form, TextBox } from '../../shell/ui/controls.tsx';
import { range } from '../../shell/ui/Drawing.tsx';
import { Grid } from './Grid.tsx';
import { Heatmap } from './Heatmap.tsx';
import { BUTTONED, nameOf, pick, pointed, previewed, SMALL, showsTotals, type ZombiesView } from './model.ts';
import { ProofStage } from './Proof.tsx';

/** What is under the pointer, or what the previewed number would do. */
function Readout(view: ZombiesView) {
  const { model, at } = view;
  const [row = 0, column = 0] = pointed.value ?? [];
  const [cell] = model.core.cells(at, 0, row, column, row, column);
  const number = previewed.value;
  const line = number && number <= model.n ? model.core.line(number, at) : undefined;
  const parts = [
    number &&
      line &&
      (line.owner
        ? t('line-taken', { number, player: nameOf(model, line.owner) })
        : t('line-kills', { number, kills: line.kills })),
    line && showsTotals(view) && t('line-total', { total: line.total }),
    cell && t('cell-readout', { row, column, count: cell.count, state: t(`state-${cell.state}`) }),
  ];
  return <p class="readout small">{parts.filter(Boolean).join(' ')}</p>;
}

function Legend({ model }: ZombiesView) {
  return (
    <ul class="legend" aria-label={t('legend')}>
      <li>
        0 <i class="ramp" /> {t('legend-zombies', { max: model.max })}
      </li>
      <li>
        <i class={model.n > SMALL ? 'swatch hit tinted' : 'swatch hit'} /> {t('legend-hit')}
      </li>
      {(['first', 'second'] as const).map((player) => (
        <li key={player}>
          <i class={`swatch killed ${player}`} /> {t('legend-killed', { player: nameOf(model, player) })}
        </li>
      ))}
      <li>
        <i class="swatch out" /> {t('state-out')}
      </li>
    </ul>
  );
}

function PickBox(view: ZombiesView) {
  const { model, at } = view;
  const typed = useSignal('');
  const problem = useSignal<Problem | undefined>(undefined);
  const { usersTurn } = model.core.moment(at);
  const parse = (text: string) => attempt(() => numberIn(t('pick'), text, 1, model.n));
  const type = (text: string) => {
    typed.value = text;
    previewed.value = parse(text).value;
  };
  // A hint or a click on the board fills the box in.
  const offered = previewed.value;
  useLayoutEffect(() => {
    if (offered && parse(typed.peek()).value !== offered) typed.value = String(offered);
  }, [offered]);
  const submit = () => {
    const { value, problem: bad } = parse(typed.value);
    problem.value = bad ?? pick(view, value);
    if (!problem.value && usersTurn) type('');
  };
  return (
    <>
      <Form class="row pick-box" onSubmit={submit}>
        <TextBox numeric label={t('pick-label', { n: model.n })} value={typed.value} onChange={type} />
        <Button primary label={t('pick')} disabled={!usersTurn} />
        <Readout {...view} />
      </Form>
      <Alert problem={problem.value} />
    </>
  );
}

function PickButtons(view: ZombiesView) {
  const { model, at } = view;
  const open = model.core.moment(at).usersTurn && !replying.value;
  return (
    <div class="row picks">
      {range(1, model.n).map((number) => {
        const { owner } = model.core.line(number, at);
        const preview = () => (previewed.value = number);
        return (
          <button
            key={number}
            type="button"
            class={owner}
            data-testid={`pick-${number}`}
            aria-disabled={!open || !!owner}
            onPointerEnter={preview}
            onFocus={preview}
            onClick={() => pick(view, number)}
          >
            {number}
          </button>
        );
      })}
    </div>
  );
}

export function Stage(view: ZombiesView) {
  const { model, still } = view;
  useLayoutEffect(() => {
    previewed.value = pointed.value = undefined;
  }, [model.core]);
  if (model.proof) return <ProofStage {...view} proof={model.proof} />;
  const small = model.n <= SMALL;
  return (
    <>
      {small ? <Grid {...view} /> : <Heatmap {...view} />}
      {!still && !small && model.n <= BUTTONED && <PickButtons {...view} />}
      {!still && (small ? <Readout {...view} /> : <PickBox {...view} />)}
      <Legend {...view} />
    </>
  );
}
