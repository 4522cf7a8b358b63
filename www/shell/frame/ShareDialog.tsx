import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { Problem } from '../core/errors.ts';
import { copy, save, saveCsv } from '../files/files.ts';
import { saveOfflineCopy } from '../files/offline.ts';
import { savePicture } from '../files/picture.ts';
import { t } from '../i18n/language.ts';
import { current, type Play } from '../session/session.ts';
import { fitsLink } from '../storage/largeInputs.ts';
import { setting } from '../storage/storage.ts';
import { Alert, Button, Check, Dialog, Form, TextBox } from '../ui/controls.tsx';
import { range } from '../ui/Drawing.tsx';
import { toHash } from '../url/link.ts';
import { openLink } from '../url/openLink.ts';
import { GAME_FORMAT } from './FileOpener.tsx';
import { dialog } from './presentMode.ts';

/** The most that a QR code holds. */
const QR_BYTES = 2900;

const classAddress = setting('class-address');

function QrCode({ text }: { text: string }) {
  const code = useMemo(() => (new Blob([text]).size > QR_BYTES ? undefined : encode(text, { border: 4 })), [text]);
  if (!code) return <p class="soft small">{t('share-no-qr')}</p>;
  const dots = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={t('share-qr')}>
      <path d={dots.join('')} />
    </svg>
  );
}

function Link() {
  const { scene, play } = current.value;
  const embed = useSignal(false);
  const copied = useSignal('');
  if (!fitsLink(scene.params)) return <p class="notes">{t('share-too-large')}</p>;
  const typed = classAddress.value.trim();
  const base = typed ? typed.replace(/^(?![a-z]+:\/\/)/i, 'http://') : location.href;
  const link =
    base.replace(/#.*/s, '') + toHash({ ...scene, params: { ...scene.params, embed: embed.value ? '1' : undefined } });
  return (
    <div class="share-link">
      <div class="stack">
        <label class="field">
          <span>{t('share-link')}</span>
          <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="row">
          <Button
            primary
            icon={copied.value === link ? 'check' : undefined}
            label={t('share-copy')}
            onClick={() => copy(link).then((done) => (copied.value = done ? link : ''))}
          />
          {play && <Check label={t('share-embed')} checked={embed.value} onChange={(on) => (embed.value = on)} />}
        </div>
        <TextBox
          label={t('share-address')}
          placeholder="http://192.168.1.20/leitai.html"
          value={classAddress.value}
          onChange={(text) => (classAddress.value = text)}
        />
        {link.startsWith('file:') && <p class="notes small">{t('share-local')}</p>}
      </div>
      <QrCode text={link} />
    </div>
  );
}

function Saves({ play: { game, model, params, at } }: { play: Play }) {
  const rows = () => [
    game.log.headings.map((heading) => t(heading)),
    ...range(1, model.logLength ?? model.length).map((step) => game.log.row(model, step)),
  ];
  const file = () => JSON.stringify({ format: GAME_FORMAT, version: 1, game: game.id, params });
  return (
    <>
      <Button label={t('save-picture')} onClick={() => savePicture(`${game.id}-${at}.png`)} />
      <Button label={t('save-log')} onClick={() => saveCsv(`${game.id}.csv`, rows())} />
      <Button label={t('save-game')} onClick={() => save(`${game.id}.leitai.json`, file())} />
    </>
  );
}

function OpenLink() {
  const text = useSignal('');
  const problem = useSignal<Problem | undefined>(undefined);
  const submit = async () => {
    problem.value = text.value.includes('#/') ? await openLink(text.value, 'push') : { message: 'not-a-link' };
    if (!problem.value) dialog.value = undefined;
  };
  return (
    <>
      <Form class="row" onSubmit={submit}>
        <TextBox label={t('open-link')} value={text.value} onChange={(typed) => (text.value = typed)} />
        <Button label={t('open')} />
      </Form>
      <Alert problem={problem.value} />
    </>
  );
}

export function ShareDialog({ children }: { children: ComponentChildren }) {
  const { play } = current.value;
  return (
    <Dialog title={t('share')} onClose={() => (dialog.value = undefined)}>
      <Link />
      <div class="row">
        {play && <Saves play={play} />}
        {location.protocol !== 'file:' && <Button label={t('save-offline')} onClick={saveOfflineCopy} />}
      </div>
      <OpenLink />
      {children}
    </Dialog>
  );
}
