import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { numberIn } from '../../shell/core/core.ts';
import { attempt } from '../../shell/core/errors.ts';
import { t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Form, TextField } from '../../shell/ui/Field.tsx';
import { range } from '../../shell/ui/numbers.ts';
import type { ZombiesView } from './frame.ts';
import { describeLine, Grid } from './Grid.tsx';
import { Heatmap } from './Heatmap.tsx';
import { BUTTONED, SMALL } from './limits.ts';
import { ProofStage } from './Proof.tsx';
import { only, type StageView, usePointer } from './pointer.ts';
import { Scores } from './Scores.tsx';
import { nameOf } from './words.ts';

/** What is under the pointer, or what the previewed number would do. */
function Readout({ frame, pointer }: StageView) {
  const [number, place] = [pointer.number.value, pointer.cell.value];
  const [cell] = place ? frame.cells(only(place)) : [];
  const parts = [
    number && describeLine(frame, number),
    cell && t('cell-readout', { ...cell, state: t(`state-${cell.state}`) }),
  ];
  return <p class="readout small">{parts.filter(Boolean).join(' ')}</p>;
}

function Legend({ frame }: ZombiesView) {
  return (
    <ul class="legend" aria-label={t('legend')}>
      <li>
        0 <i class="ramp" /> {t('legend-zombies', { max: frame.max })}
      </li>
      <li>
        <i class={frame.n > SMALL ? 'swatch hit tinted' : 'swatch hit'} /> {t('legend-hit')}
      </li>
      {(['first', 'second'] as const).map((player) => (
        <li key={player}>
          <i class={`swatch killed ${player}`} /> {t('legend-killed', { player: nameOf(frame, player) })}
        </li>
      ))}
      <li>
        <i class="swatch out" /> {t('state-out')}
      </li>
    </ul>
  );
}

function PickBox(view: StageView) {
  const { frame, pointer, play } = view;
  const typed = useSignal('');
  const parse = (text: string) => attempt(() => numberIn(t('pick'), text, 1, frame.n));
  const type = (text: string) => {
    typed.value = text;
    pointer.number.value = parse(text).value;
  };
  // A hint or a click on the board fills the box in.
  const offered = pointer.number.value;
  useLayoutEffect(() => {
    if (offered && parse(typed.peek()).value !== offered) typed.value = String(offered);
  }, [offered]);
  const submit = () => {
    const { value: number, error: bad } = parse(typed.value);
    const error = bad ?? play({ type: 'pick', number });
    if (!error && frame.usersTurn) type('');
    return error;
  };
  return (
    <Form class="row pick-box" onSubmit={submit}>
      <TextField numeric label={t('pick-label', { n: frame.n })} value={typed.value} onCommit={type} />
      <Button primary label={t('pick')} disabled={!frame.usersTurn} />
      <Readout {...view} />
    </Form>
  );
}

function PickButtons({ frame, pointer, replying, play }: StageView) {
  return (
    <div class="row picks">
      {range(1, frame.n).map((number) => {
        const { owner } = frame.line(number);
        const preview = () => (pointer.number.value = number);
        return (
          <button
            key={number}
            type="button"
            class={owner}
            data-testid={`pick-${number}`}
            aria-disabled={!frame.usersTurn || replying || !!owner}
            onPointerEnter={preview}
            onFocus={preview}
            onClick={() => play({ type: 'pick', number })}
          >
            {number}
          </button>
        );
      })}
    </div>
  );
}

export function Stage(view: ZombiesView) {
  const { proof, n, boardKey, hint } = view.frame;
  const pointer = usePointer(boardKey);
  useLayoutEffect(() => {
    pointer.number.value = hint?.number;
  }, [hint?.number, view.at]);
  const legend = useMemo(() => <Legend {...view} />, [boardKey, view.frame.seat]);
  if (proof) return <ProofStage {...view} proof={proof} />;
  const stage = { ...view, pointer };
  const [small, takesMoves] = [n <= SMALL, view.place === 'play'];
  return (
    <>
      <Scores {...view} />
      {small ? <Grid {...stage} /> : <Heatmap {...stage} />}
      {takesMoves && !small && n <= BUTTONED && <PickButtons {...stage} />}
      {takesMoves && (small ? <Readout {...stage} /> : <PickBox {...stage} />)}
      {legend}
    </>
  );
}
