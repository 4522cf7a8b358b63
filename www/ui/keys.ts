// Keyboard shortcuts, which work whatever has the focus unless it needs the key itself.
import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Label } from './i18n/language.ts';

export interface Shortcut {
  keys: string[];
  label: Label;
  run(key: string): void;
}

export const NEXT = ['ArrowRight', 'PageDown'];
export const PREVIOUS = ['ArrowLeft', 'PageUp'];
export const UNDO = ['Ctrl+Z'];
export const REDO = ['Ctrl+Y', 'Ctrl+Shift+Z'];

/** The keys of the page on screen. */
export const PageShortcuts = createContext<{ current: Shortcut[] }>({ current: [] });

export function useShortcuts(shortcuts: Shortcut[]): void {
  const page = useContext(PageShortcuts);
  useLayoutEffect(() => {
    page.current = shortcuts;
    return () => {
      if (page.current === shortcuts) page.current = [];
    };
  });
}

const PUNCTUATION: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  Period: '.',
  Slash: '?',
  Space: ' ',
};

/** An input method reports "Process" or a full-width character, so fall back on the physical key. */
function keyName({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const masked = key === 'Process' || key === 'Unidentified' || key > '\x7f';
  const name = masked ? (PUNCTUATION[code] ?? code.replace(/^(Key|Digit|Numpad)/, '')) : key;
  const held = ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}` : '';
  return held + (name.length === 1 ? name.toUpperCase() : name);
}

/** Whether the focused control needs this key for itself. A control that was merely clicked does not need Space. */
function belongsTo(target: Element, key: string, wasClicked: boolean): boolean {
  if (target.matches('textarea, [contenteditable]')) return true;
  // A clicker with arrow keys must not stop at a count of hands.
  if (target.matches('.hands input')) return key.length === 1 || key.startsWith('Ctrl+');
  // A clicker works even from a one-line box, where its keys mean nothing.
  if (target.matches('input:is([type=text], [type=number], [type=datetime-local])')) return !key.startsWith('Page');
  if (target.matches('.number-slider input')) return !wasClicked && /^(Arrow|Home|End)/.test(key);
  return key === ' ' && !wasClicked && target.matches('button, select, summary, [role=button], [type=checkbox]');
}

/** Returns a function that stops listening. */
export function listenForKeys(shortcuts: () => Shortcut[], onEscape: () => void): () => void {
  let clicked: Element | null = null;
  const onKey = (event: KeyboardEvent) => {
    const target =
      event.target instanceof HTMLElement || event.target instanceof SVGElement ? event.target : document.body;
    const typing = target.matches('textarea, input, [contenteditable]');
    if (event.key === 'Tab') clicked = null;
    if (event.defaultPrevented || (event.isComposing && typing) || event.altKey) return;
    if (document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') return typing ? target.blur() : onEscape();
    const key = keyName(event);
    if (belongsTo(target, key, target === clicked)) return;
    const shortcut = shortcuts().find(({ keys }) => keys.includes(key));
    // A letter would choose from a closed list unseen, and so could restart a game.
    if (shortcut || (target.matches('select') && key.length === 1)) event.preventDefault();
    shortcut?.run(key);
  };
  const stop = new AbortController();
  addEventListener('keydown', onKey, stop);
  addEventListener('click', (event) => (clicked = event.detail > 0 ? document.activeElement : null), stop);
  return () => stop.abort();
}
