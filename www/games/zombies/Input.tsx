import { useSignal } from '@preact/signals';
import { LARGEST_SEED } from '../../app/links/params.ts';
import type { BoardKind } from '../../core/core.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField, Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { ZombiesView } from './frame.ts';
import { only } from './pointer.ts';
import { type Generated, KINDS, LARGEST_COUNT, LARGEST_N } from './scene.ts';

/** The fields describe the board on the stage, so they are empty unless that board was generated. */
function Generator({ frame: { generated }, play }: ZombiesView) {
  const generate = (changes: Partial<Generated>) => play({ type: 'generate', changes });
  const kinds = KINDS.map((kind): [BoardKind | '', string] => [kind, t(`kind-${kind}`)]);
  return (
    <section>
      <h3>{t('generator')}</h3>
      <div class="row fields">
        <NumberField label="N" value={generated?.n} min={1} max={LARGEST_N} onCommit={(n) => generate({ n })} />
        <NumberField
          label={t('seed')}
          value={generated?.seed}
          min={0}
          max={LARGEST_SEED}
          onCommit={(seed) => generate({ seed })}
        />
        <Select
          label={t('kind')}
          value={generated?.kind ?? ''}
          options={generated ? kinds : [['', '–'], ...kinds]}
          onCommit={(kind) => kind && generate({ kind })}
        />
        <Button label={t('generate')} onClick={() => generate({})} />
        <Button
          repeats
          label={t('another-seed')}
          onClick={() => generate({ seed: Math.floor(Math.random() * 10_000) })}
        />
      </div>
    </section>
  );
}

function CellEditor({ frame, play }: ZombiesView) {
  const { selected, n } = frame;
  const [badRow, badColumn] = [useSignal(false), useSignal(false)];
  // While the boxes name no cell, a count would go into the wrong one.
  const [cell] = badRow.value || badColumn.value ? [] : frame.cells(only(selected));
  return (
    <section>
      <h3>{t('edit-cell')}</h3>
      <div class="row fields">
        <NumberField
          label={t('cell-row')}
          value={selected.row}
          min={1}
          max={n}
          onRefusal={(isRefused) => (badRow.value = isRefused)}
          onCommit={(row) => play({ type: 'select', cell: { row } })}
        />
        <NumberField
          label={t('cell-column')}
          value={selected.column}
          min={1}
          max={n}
          onRefusal={(isRefused) => (badColumn.value = isRefused)}
          onCommit={(column) => play({ type: 'select', cell: { column } })}
        />
        <NumberField
          label={t('cell-count')}
          value={cell?.count}
          readOnly={!cell}
          min={0}
          max={LARGEST_COUNT}
          onCommit={(count) => play({ type: 'editCell', count })}
        />
      </div>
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
