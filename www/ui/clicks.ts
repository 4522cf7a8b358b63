// A click lands where it was aimed, even if the page changes under it.

const RELEASES = ['mouseup', 'dragend', 'keydown'];

let pressing = false;

const buttonOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('button, a, summary, .check') : null;

export function guardClicks(): void {
  let clicked: Element | null = null;
  // When a button goes with its click, the second half of a double click must not hit what lay under it.
  const dropEcho = (event: MouseEvent) => {
    if (event.detail < 2 || clicked?.isConnected !== false) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };
  addEventListener('mousedown', (event) => (pressing = !dropEcho(event) && !!buttonOf(event)), true);
  addEventListener('click', (event) => (clicked = dropEcho(event) ? clicked : buttonOf(event)), true);
  for (const type of RELEASES) addEventListener(type, () => (pressing = false), true);
}

/** Leaving a field may move the button that is being pressed, so `work` waits until just before its click. */
export function afterPress(work: () => void): void {
  const done = new AbortController();
  const run = () => {
    done.abort();
    work();
  };
  if (pressing) for (const type of RELEASES) addEventListener(type, run, { capture: true, signal: done.signal });
  else work();
}
