import { useMemo } from 'preact/hooks';

const ICONS = {
  start: 'M6 5v14M19 5v14l-9-7z',
  back: 'M15 5l-7 7 7 7',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  forward: 'M9 5l7 7-7 7',
  end: 'M18 5v14M5 5v14l9-7z',
  earlier: 'M17 7l5 5-5 5-5-5zM7 7l-5 5 5 5',
  later: 'M7 7l5 5-5 5-5-5zM17 7l5 5-5 5',
  fold: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  unfold: 'M18 6l-6 6 6 6M11 6l-6 6 6 6',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 7',
  alert: 'M12 4v10M12 19v.1',
  plus: 'M12 5v14M5 12h14',
  dot: 'M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  theme: 'M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5',
  globe: 'M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0h18M12 3q-8 9 0 18 8-9 0-18',
  hand: 'M8 14V6M12 11V3M16 11V5M20 9v6a6 6 0 0 1-6 6h-2q-3 0-5-3l-3-5',
  help: 'M8 9a4 4 0 1 1 6 3.4c-1.3.8-2 1.3-2 2.6M12 19v.1',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3',
  redo: 'M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h3',
  present: 'M3 4h18v12H3zM12 16v4M8 20h8',
};

export type IconName = keyof typeof ICONS;

/** Memoised, since a dozen icons are on screen at each step and none changes. */
export function Icon({ name }: { name: IconName }) {
  return useMemo(
    () => (
      <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    ),
    [name],
  );
}
