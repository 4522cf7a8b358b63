// After a trap the wasm cannot be trusted. The address holds the whole game, so start afresh from it.

import { t } from '../i18n/language.ts';
import { notify } from '../session/notices.ts';
import { currentHash } from '../url/address.ts';

const MARK = 'leitai-trapped';
/** A second trap this soon after recovering would come back after every reload. */
const LOOP_MS = 5000;

export function recoverFromTraps(): void {
  // The window's name survives a reload even where storage is blocked.
  const recovered = window.name.startsWith(MARK);
  if (recovered) {
    window.name = window.name.slice(MARK.length);
    notify({ message: 'trap-recovered' });
  }
  let reloading = false;
  const onError = (error: unknown) => {
    if (!(error instanceof WebAssembly.RuntimeError) || reloading) return;
    if (recovered && performance.now() < LOOP_MS) {
      const unstarted = document.getElementById('unsupported');
      notify({ message: 'trap-again' });
      return unstarted?.replaceChildren(t('trap-again'));
    }
    reloading = true;
    window.name = MARK + window.name;
    if (!document.getElementById('unsupported')) location.replace(location.href.replace(/#.*|$/s, currentHash));
    location.reload();
  };
  addEventListener('error', (event) => onError(event.error));
  addEventListener('unhandledrejection', (event) => onError(event.reason));
}
