// The files in which a gradebook leaves the page.
import { useSignal } from '@preact/signals';
import { FileButton } from '../../app/files/FileButton.tsx';
import { type Dropped, readText } from '../../app/files/read.ts';
import { safeName } from '../../app/files/zip.ts';
import { canvasCsv, moodleCsv, type TermAssignment, termGradebook } from '../../core/core.ts';
import { asInputError, type InputError } from '../../core/errors.ts';
import { gradebookWorkbook } from '../../core/intake.ts';
import { startWasm } from '../../core/wasm.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import type { ClassPageProps } from './ClassPage.tsx';

type ExportProps = ClassPageProps & { columns: TermAssignment[] };

const fileName = (title: string, ending: string): string => `${safeName(t('file-gradebook', { title }))}.${ending}`;

async function saveWorkbook({ schoolClass: { name, roster }, columns, send }: ExportProps): Promise<void> {
  await startWasm('intake');
  const content = gradebookWorkbook(roster, columns, {
    sheet: t('gradebook'),
    student: t('column-student'),
    name: t('column-name'),
    total: t('total'),
    average: t('average'),
    late: t('late'),
    missing: t('status-missing'),
  });
  send({ type: 'save', name: fileName(name, 'xlsx'), content: new Uint8Array(content) });
}

function ForCanvas({ schoolClass: { name, roster }, columns, send }: ExportProps) {
  const save = () =>
    send({ type: 'save', name: fileName(`${name} Canvas`, 'csv'), content: canvasCsv(roster, columns) });
  return <Button primary label={t('save-marks')} onClick={save} />;
}

/** Moodle numbers its students anew in each assignment, so only that assignment's own worksheet will do. */
function ForMoodle({ schoolClass: { name }, columns, send }: ExportProps) {
  const [chosen, outcome] = [useSignal(columns.length - 1), useSignal<InputError | undefined>(undefined)];
  const assignment = columns[chosen.value] ?? (columns[0] as TermAssignment);
  async function fillIn({ file }: Dropped): Promise<InputError | undefined> {
    const worksheet = await readText(file);
    const content = moodleCsv(worksheet, assignment);
    send({ type: 'save', name: fileName(`${name} ${assignment.title} Moodle`, 'csv'), content });
    const leftOut = termGradebook(worksheet, [assignment]).rows.filter(
      ({ isListed, marks }) => !isListed && marks[0]?.score !== undefined,
    );
    const students = leftOut.map(({ student }) => `${student.number} ${student.name}`.trim()).join(' · ');
    return students ? { message: 'gradebook-moodle-left-out', args: { students } } : undefined;
  }
  const open = async ([worksheet]: Dropped[]) =>
    (outcome.value = worksheet && (await fillIn(worksheet).catch(asInputError)));
  return (
    <>
      <div class="row fields">
        <Select
          label={t('assignment')}
          value={String(chosen.value)}
          options={columns.map(({ title }, index) => [String(index), title])}
          onCommit={(index) => (chosen.value = Number(index))}
        />
        <FileButton label={t('gradebook-moodle-fill')} onFiles={open} />
      </div>
      <Alert error={outcome.value} />
    </>
  );
}

export function Exports(props: ExportProps) {
  const platform = useSignal<'canvas' | 'moodle' | undefined>(undefined);
  return (
    <div class="row">
      <Button primary label={t('gradebook-xlsx')} onClick={() => saveWorkbook(props)} />
      <Button label={t('gradebook-canvas')} onClick={() => (platform.value = 'canvas')} />
      <Button label={t('gradebook-moodle')} onClick={() => (platform.value = 'moodle')} />
      {platform.value && (
        <Dialog title={t(`gradebook-${platform.value}`)} onClose={() => (platform.value = undefined)}>
          <p>{t(`gradebook-${platform.value}-about`)}</p>
          {platform.value === 'canvas' ? <ForCanvas {...props} /> : <ForMoodle {...props} />}
        </Dialog>
      )}
    </div>
  );
}
