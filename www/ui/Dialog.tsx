import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './Button.tsx';
import { t } from './i18n/language.ts';

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    // In a dialog that is just a form, Enter should send the form rather than press Close.
    element.current?.querySelector<HTMLElement>(':scope > form:nth-child(2) input')?.focus();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={element} aria-label={title} onClose={onClose}>
      <div class="row spread">
        <h2>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={() => element.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
