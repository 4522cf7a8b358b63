// The files in which a gradebook leaves the page.
import { useSignal } from '@preact/signals';
import { safeName } from '../../app/files/zip.ts';
import { canvasCsv, moodleCsv, type TermAssignment } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { gradebookWorkbook } from '../../core/intake.ts';
import { startWasm } from '../../core/wasm.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { ClassPageProps } from './ClassPage.tsx';

export function Exports({
  schoolClass: { name, roster },
  columns,
  send,
}: ClassPageProps & { columns: TermAssignment[] }) {
  const [platform, chosen] = [useSignal<'canvas' | 'moodle' | undefined>(undefined), useSignal(columns.length - 1)];
  const assignment = columns[chosen.value] ?? (columns[0] as TermAssignment);
  const save = (title: string, ending: string, make: () => BlobPart) => {
    const { value: content, error } = attempt(make);
    if (error) return error;
    platform.value = undefined;
    return send({ type: 'save', name: `${safeName(t('file-gradebook', { title }))}.${ending}`, content });
  };
  async function saveWorkbook(): Promise<void> {
    await startWasm('intake');
    const words = {
      sheet: t('gradebook'),
      student: t('column-student'),
      name: t('column-name'),
      total: t('total'),
      average: t('average'),
      late: t('late'),
      missing: t('status-missing'),
    };
    const error = save(name, 'xlsx', () => new Uint8Array(gradebookWorkbook(roster, columns, words)));
    if (error) send({ type: 'notice', notice: { content: error } });
  }
  const saveForPlatform = () =>
    platform.value === 'canvas'
      ? save(`${name} Canvas`, 'csv', () => canvasCsv(roster, columns))
      : save(`${name} ${assignment.title} Moodle`, 'csv', () => moodleCsv(roster, assignment));
  return (
    <div class="row">
      <Button primary label={t('gradebook-xlsx')} onClick={saveWorkbook} />
      <Button label={t('gradebook-canvas')} onClick={() => (platform.value = 'canvas')} />
      <Button label={t('gradebook-moodle')} onClick={() => (platform.value = 'moodle')} />
      {platform.value && (
        <Dialog title={t(`gradebook-${platform.value}`)} onClose={() => (platform.value = undefined)}>
          <p>{t(`gradebook-${platform.value}-about`)}</p>
          <Form class="row fields" onSubmit={saveForPlatform}>
            {platform.value === 'moodle' && (
              <Select
                label={t('assignment')}
                value={String(chosen.value)}
                options={columns.map(({ title }, index) => [String(index), title])}
                onCommit={(index) => (chosen.value = Number(index))}
              />
            )}
            <Button primary label={t('save-marks')} />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
