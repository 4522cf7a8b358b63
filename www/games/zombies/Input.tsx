import { useSignal } from '@preact/signals';
import { type BoardKind, numberIn } from '../../shell/core/core.ts';
import { attempt, type Problem } from '../../shell/core/errors.ts';
import { t } from '../../shell/i18n/language.ts';
import { startFrom } from '../../shell/session/inputs.ts';
import { Alert, Button, Form, NumberBox, Select, TextBox } from '../../shell/ui/controls.tsx';
import { clamp } from '../../shell/ui/Drawing.tsx';
import { selected, type ZombiesView } from './model.ts';

const KINDS: BoardKind[] = ['uniform', 'digits', 'sparse', 'stripes', 'crowds'];

function Generator({ params }: ZombiesView) {
  const asked = useSignal({ n: params.n ?? '8', seed: params.seed ?? '1', kind: params.kind ?? 'uniform' });
  const problem = useSignal<Problem | undefined>(undefined);
  const set = (key: string) => (value: string) => (asked.value = { ...asked.value, [key]: value });
  const generate = () => (problem.value = startFrom(asked.value));
  const another = () => {
    set('seed')(String(Math.floor(Math.random() * 10_000)));
    generate();
  };
  return (
    <section>
      <h3>{t('generator')}</h3>
      <Form class="row" onSubmit={generate}>
        <TextBox numeric label="N" value={asked.value.n} onChange={set('n')} />
        <TextBox numeric label={t('seed')} value={asked.value.seed} onChange={set('seed')} />
        <Select
          label={t('kind')}
          value={asked.value.kind}
          options={KINDS.map((kind) => [kind, t(`kind-${kind}`)])}
          onChange={set('kind')}
        />
        <Button label={t('generate')} />
        <Button label={t('another-seed')} onClick={another} />
      </Form>
      <Alert problem={problem.value} />
    </section>
  );
}

function CellEditor({ model }: ZombiesView) {
  const problem = useSignal<Problem | undefined>(undefined);
  const within = (index: number) => clamp(Math.round(index) || 1, 1, model.n);
  const [row, column] = [within(selected.value[0]), within(selected.value[1])];
  const [cell] = model.core.cells(0, 0, row, column, row, column);
  const edit = (typed: string) => {
    const place = `${row}.${column}.`;
    const others = model.source.edits?.split(',').filter((earlier) => !earlier.startsWith(place)) ?? [];
    const count = attempt(() => numberIn(t('cell-count'), typed, 0, 65_535));
    problem.value = count.problem ?? startFrom({ ...model.source, edits: [...others, place + count.value].join() });
  };
  return (
    <section>
      <h3>{t('edit-cell')}</h3>
      <div class="row">
        <NumberBox
          label={t('cell-row')}
          value={String(row)}
          min={1}
          max={model.n}
          onChange={(text) => (selected.value = [Number(text), column])}
        />
        <NumberBox
          label={t('cell-column')}
          value={String(column)}
          min={1}
          max={model.n}
          onChange={(text) => (selected.value = [row, Number(text)])}
        />
        <NumberBox
          key={`${row}.${column}`}
          label={t('cell-count')}
          value={String(cell?.count)}
          min={0}
          max={65_535}
          onChange={edit}
        />
      </div>
      <Alert problem={problem.value} />
      <p class="soft small">{t('edit-cell-help')}</p>
    </section>
  );
}

export function Input(view: ZombiesView) {
  return (
    <>
      <Generator {...view} />
      <CellEditor {...view} />
    </>
  );
}
