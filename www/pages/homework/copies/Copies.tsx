// Two programs side by side, with what they share marked. It is evidence for the teacher, and changes no score.
import { classNameOf } from '../../../features/documents/assignments.ts';
import { CodeListing } from '../../../features/stepping/CodeListing.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { range } from '../../../ui/numbers.ts';
import { studentName } from '../class/rows.ts';
import type { HomeworkProps } from '../state/update.ts';
import type { Pair } from './pairs.ts';
import './copies.css';

const SIDES = ['first', 'second'] as const;

function Side({ pair, side }: { pair: Pair; side: (typeof SIDES)[number] }) {
  const program = pair[side];
  const shared = pair.passages.flatMap((passage) => range(...passage[side]));
  return (
    <section class="card">
      <h2>
        {studentName(program)} <span class="soft small">{classNameOf(program.classId)}</span>
      </h2>
      <p class="soft small file">{program.path}</p>
      <CodeListing language={program.language} text={program.text} marked={shared} />
    </section>
  );
}

function describe({ first, second, share }: Pair): string {
  const nameOf = (program: Pair['first']) =>
    first.classId === second.classId ? studentName(program) : `${classNameOf(program.classId)} ${studentName(program)}`;
  return t('copies-pair', { first: nameOf(first), second: nameOf(second), percent: Math.round(100 * share) });
}

export function Copies({ state, send, pairs }: HomeworkProps & { pairs: Pair[] }) {
  const number = Math.min(state.row ?? 1, pairs.length);
  const pair = pairs[number - 1];
  return (
    <main class="page copies" tabIndex={-1}>
      <header class="row">
        <Button icon="back" label={t('homework-back')} onClick={() => send({ type: 'show' })} />
        <h1>{t('copies')}</h1>
        {pair && (
          <Select
            bare
            label={t('copies')}
            value={String(number)}
            options={pairs.map((other, index) => [String(index + 1), describe(other)])}
            onCommit={(chosen) => send({ type: 'show', view: 'copies', row: Number(chosen) })}
          />
        )}
      </header>
      <p class="soft">{t('copies-about')}</p>
      <div class="two-columns">{pair && SIDES.map((side) => <Side key={side} pair={pair} side={side} />)}</div>
    </main>
  );
}
