import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { InputError } from '../../core/errors.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Check, Form, TextField } from '../../ui/Field.tsx';
import { type Label, t } from '../../ui/i18n/language.ts';
import type { Link } from '../links/link.ts';
import { printFlag } from '../links/params.ts';
import { classAddress, sharedAddress } from '../links/shared.ts';
import type { Send } from '../session/intents.ts';
import { fitsLink } from '../storage/largeInputs.ts';

/** The most that a QR code holds. */
const QR_BYTES = 2900;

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

function SharedLink({ link: { route, params }, label, send }: Pick<ShareProps, 'link' | 'label' | 'send'>) {
  const embed = useSignal(false);
  if (!fitsLink(params)) return <p class="notes">{t('share-too-large')}</p>;
  const text = sharedAddress({ route, params: { ...params, embed: printFlag(embed.value) } });
  const isLocal = text.startsWith('file:');
  return (
    <div class="share-link">
      <div class="stack">
        <label class="field">
          <span>{t(label)}</span>
          <input type="text" readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="row">
          <Button primary label={t('share-copy')} onClick={() => send({ type: 'copy', text })} />
          <Check label={t('share-embed')} value={embed.value} onCommit={(on) => (embed.value = on)} />
        </div>
        <TextField
          label={t('share-address')}
          placeholder="http://192.168.1.20/leitai.html"
          value={classAddress.value}
          onCommit={(address) => (classAddress.value = address)}
        />
        {isLocal && <p class="notes small">{t('share-local')}</p>}
      </div>
      {!isLocal && <QrCode text={text} />}
    </div>
  );
}

interface ShareProps {
  link: Link;
  label: Label;
  onOpenLink(address: string): Promise<InputError | undefined>;
  send: Send;
  children: ComponentChildren;
}

export function ShareDialog({ link, label, onOpenLink, send, children }: ShareProps) {
  const pasted = useSignal('');
  const close = () => send({ type: 'dialog', dialog: undefined });
  return (
    <Dialog title={t('share')} onClose={close}>
      <SharedLink link={link} label={label} send={send} />
      {children}
      <Form class="row" onSubmit={async () => (await onOpenLink(pasted.value)) ?? close()}>
        <TextField label={t('open-link')} value={pasted.value} onCommit={(text) => (pasted.value = text)} />
        <Button label={t('open')} />
      </Form>
      <div class="row">
        <Button
          class="link small"
          label={t('licences')}
          onClick={() => send({ type: 'dialog', dialog: { name: 'licences' } })}
        />
      </div>
    </Dialog>
  );
}
