import { useSignal } from '@preact/signals';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { t } from './i18n/language.ts';

/** A button for what cannot be undone. It first says what will be lost. */
export function Confirm({ label, warning, onConfirm }: { label: string; warning: string; onConfirm(): void }) {
  const isAsking = useSignal(false);
  const close = () => (isAsking.value = false);
  const confirm = () => {
    close();
    onConfirm();
  };
  return (
    <>
      <Button label={label} onClick={() => (isAsking.value = true)} />
      {isAsking.value && (
        <Dialog title={label} onClose={close}>
          <p>{warning}</p>
          <div class="row">
            <Button class="erases" label={t('confirm-erase')} onClick={confirm} />
            <Button label={t('confirm-keep')} onClick={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}
