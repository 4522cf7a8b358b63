// After a trap the wasm cannot be trusted. The address holds the whole game, so start afresh from it.
import { t } from '../../ui/i18n/language.ts';
import type { Send } from '../session/intents.ts';

const MARK = 'leitai-trapped';
/** A second trap this soon after recovering would come back after every reload. */
const LOOP_MS = 5000;

/** `hash` gives what the address should be. Returns whether this load is itself a recovery. */
export function recoverFromTraps(hash: () => string, send: Send): boolean {
  // The window's name survives a reload even where storage is blocked.
  const recovered = window.name.startsWith(MARK);
  if (recovered) window.name = window.name.slice(MARK.length);
  let reloading = false;
  const onError = (error: unknown) => {
    if (!(error instanceof WebAssembly.RuntimeError) || reloading) return;
    const unstarted = document.getElementById('unsupported');
    if (recovered && performance.now() < LOOP_MS) {
      send({ type: 'notice', notice: { content: { message: 'trap-again' } } });
      return unstarted?.replaceChildren(t('trap-again'));
    }
    reloading = true;
    window.name = MARK + window.name;
    if (!unstarted) location.replace(location.href.replace(/#.*|$/s, hash));
    location.reload();
  };
  addEventListener('error', (event) => onError(event.error));
  addEventListener('unhandledrejection', (event) => onError(event.reason));
  return recovered;
}
