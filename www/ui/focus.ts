/** When the focused control is taken off the page, the nearest part round it that is left takes the focus. */
export function keepFocus(root: HTMLElement): void {
  let path: EventTarget[] = [];
  root.addEventListener('focusin', (event) => (path = event.composedPath()));
  new MutationObserver(() => {
    const [focused, ...around] = path as Element[];
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    path = [];
    const heir = around.find((part) => part.isConnected && part.matches?.('[tabindex]')) ?? root.querySelector('main');
    (heir as HTMLElement | null)?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
