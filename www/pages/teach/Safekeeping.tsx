// Where the work is kept, its backup, and the way to the bin.
import { chooseFile } from '../../app/files/read.ts';
import { orNothing, setting } from '../../core/storage.ts';
import { makeBackup } from '../../features/documents/backup.ts';
import { binContents } from '../../features/documents/bin.ts';
import { Button } from '../../ui/Button.tsx';
import { locale, t } from '../../ui/i18n/language.ts';
import type { DeskProps } from './state.ts';

/** In milliseconds. */
const lastBackup = setting('last-backup');

export function Safekeeping({ problems, send }: DeskProps) {
  const last = Number(lastBackup.value);
  async function backUp(): Promise<void> {
    const [content, now] = [await orNothing(makeBackup), new Date()];
    if (!content) return void send({ type: 'notice', notice: { content: { message: 'backup-failed' } } });
    const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0'));
    // Safari unpacks a download that is called .zip.
    send({ type: 'save', name: `${t('file-backup')}-${day.join('-')}.leitai`, content });
    lastBackup.value = String(now.getTime());
  }
  const time = last && new Date(last).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <section class="card stack">
      <h2>{t('backup')}</h2>
      <p role="status">{time ? t('backup-last', { time }) : t('backup-never')}</p>
      <div class="row">
        <Button label={t('backup-save')} onClick={backUp} />
        <Button label={t('backup-restore')} onClick={chooseFile} />
      </div>
      <p class="soft small">{t('backup-about')}</p>
      <Button
        class="link"
        label={t('bin-open', { count: binContents(problems).length })}
        onClick={() => send({ type: 'show', state: { showsBin: true } })}
      />
    </section>
  );
}
