import { signal } from '@preact/signals';
import { dialog, present, presenting, toggleTheme } from '../frame/presentMode.ts';
import type { Shortcut } from '../game/game.ts';
import {
  back,
  changeSpeed,
  forward,
  nearestMark,
  revealed,
  seek,
  togglePlaying,
  viewOf,
} from '../playback/playback.ts';
import { current, type Play } from '../session/session.ts';

/** The keys of a page that is not a game, while it is on screen. */
export const pageShortcuts = signal<Shortcut[]>([]);

export const NEXT = ['ArrowRight', 'PageDown'];
export const PREVIOUS = ['ArrowLeft', 'PageUp'];

function timelineShortcuts(play: Play): Shortcut[] {
  const view = viewOf(play);
  const jump = (direction: 1 | -1) => view.concealed || seek(nearestMark(play, direction) ?? play.at);
  return [
    { keys: NEXT, label: 'step-forward', run: forward },
    { keys: PREVIOUS, label: 'step-back', run: back },
    { keys: [' ', 'K'], label: 'key-play', run: togglePlaying },
    { keys: ['Home'], label: 'to-start', run: () => seek(0) },
    { keys: ['End'], label: 'to-end', run: () => seek(play.model.length) },
    { keys: [']', 'N'], label: 'mark-next', run: () => jump(1) },
    { keys: ['['], label: 'mark-before', run: () => jump(-1) },
    { keys: ['+', '='], label: 'key-faster', run: () => changeSpeed(1) },
    { keys: ['-'], label: 'key-slower', run: () => changeSpeed(-1) },
    // A clicker's third button sends a full stop or B.
    { keys: ['R', '.', 'B'], label: 'key-reveal', run: () => (revealed.value = !revealed.peek()) },
    ...(play.game.shortcuts?.(view) ?? []),
  ];
}

export function shortcuts(): Shortcut[] {
  const { play } = current.value;
  return [
    ...(play ? timelineShortcuts(play) : pageShortcuts.value),
    { keys: ['P'], label: 'present', run: () => present(!presenting.peek()) },
    { keys: ['D'], label: 'theme', run: toggleTheme },
    { keys: ['?'], label: 'keys', run: () => (dialog.value = 'keys') },
  ];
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

/** An input method reports "Process" or a full-width character, so fall back on the key's place. */
function keyName({ key, code }: KeyboardEvent): string {
  const masked = key === 'Process' || key === 'Unidentified' || key > '\x7f';
  const name = masked ? (PUNCTUATION[code] ?? code.replace(/^(Key|Digit|Numpad)/, '')) : key;
  return name.length === 1 ? name.toUpperCase() : name;
}

/** Whether the focused control needs this key for itself. */
function belongsTo(target: Element, key: string): boolean {
  if (target.matches('textarea')) return true;
  // A clicker works even from a one-line box, where its keys mean nothing.
  if (target.matches('input:is([type=text], [type=number])')) return !key.startsWith('Page');
  if (target.matches('select')) return key.length === 1;
  return key === ' ' && target.matches('button, summary, [role=button], [type=checkbox]');
}

export function listenForKeys(): () => void {
  const onKey = (event: KeyboardEvent) => {
    const target =
      event.target instanceof HTMLElement || event.target instanceof SVGElement ? event.target : document.body;
    const typing = target.matches('textarea, input');
    if (event.defaultPrevented || (event.isComposing && typing) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') return typing ? target.blur() : present(false);
    const key = keyName(event);
    const shortcut = belongsTo(target, key) ? undefined : shortcuts().find(({ keys }) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    shortcut.run(key);
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
