import { startAfresh } from '../../app/storage/tabState.ts';
import { orNothing } from '../../core/storage.ts';
import { binContents, emptyBin, eraseEverything } from '../../features/documents/bin.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { locale, t } from '../../ui/i18n/language.ts';
import type { DeskProps } from './state.ts';

export function Bin({ problems, send }: DeskProps) {
  const contents = binContents(problems);
  async function erase(how: () => Promise<void>): Promise<void> {
    const isErased = await orNothing(() => how().then(() => true));
    if (!isErased) send({ type: 'notice', notice: { content: { message: 'erase-failed' } } });
  }
  return (
    <main class="page bin" tabIndex={-1}>
      <header class="row">
        <Button icon="back" label={t('desk')} onClick={() => send({ type: 'show', state: {} })} />
        <h1>{t('bin')}</h1>
      </header>
      <p class="soft">{t(contents.length ? 'bin-about' : 'bin-is-empty')}</p>
      <ul class="stack">
        {contents.map(({ kind, name, binnedAt, restore }) => (
          <li key={`${kind} ${name} ${binnedAt}`} class="card row spread">
            <div>
              <p>{name}</p>
              <p class="soft small">
                {t(`binned-${kind}`)} · {new Date(binnedAt).toLocaleString(locale.value)}
              </p>
            </div>
            <Button label={t('bin-restore')} onClick={() => send({ type: 'edit', edit: restore() })} />
          </li>
        ))}
      </ul>
      <div class="row">
        {contents.length > 0 && (
          <Confirm label={t('bin-empty')} warning={t('bin-empty-warning')} onConfirm={() => erase(emptyBin)} />
        )}
        <Confirm
          label={t('erase-all')}
          warning={t('erase-all-warning')}
          onConfirm={() => erase(() => eraseEverything().then(startAfresh))}
        />
      </div>
    </main>
  );
}
