import { useLayoutEffect } from 'preact/hooks';
import type { Send } from '../session/intents.ts';

/** The large layout, on the whole screen if the browser allows. */
export function usePresentMode(presenting: boolean, send: Send): void {
  useLayoutEffect(() => {
    if (!presenting) return;
    const root = document.documentElement;
    const stop = new AbortController();
    root.classList.add('presenting');
    // Left on the Present button, the next Space or Enter would end it.
    document.querySelector('main')?.focus({ preventScroll: true });
    // Phones and frames may refuse full screen; the large layout is worth having anyway.
    const isAllowed = navigator.userActivation?.isActive !== false;
    const entered = Promise.resolve(isAllowed && root.requestFullscreen?.().catch(() => {}));
    document.addEventListener(
      'fullscreenchange',
      () => document.fullscreenElement || send({ type: 'present', on: false }),
      stop,
    );
    return () => {
      stop.abort();
      root.classList.remove('presenting');
      // Full screen may be granted only after presenting has stopped.
      void entered.then(() => {
        if (document.fullscreenElement && !root.classList.contains('presenting'))
          document.exitFullscreen().catch(() => {});
      });
    };
  }, [presenting]);
}
