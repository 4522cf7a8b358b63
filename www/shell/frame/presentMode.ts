// How the page is being shown, apart from what it shows.
import { computed, signal } from '@preact/signals';
import { setting } from '../storage/storage.ts';

export const embedded = signal(false);
export const presenting = signal(false);
export const dialog = signal<'share' | 'keys' | undefined>(undefined);

const darkness = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkness.matches);
darkness.addEventListener('change', () => (systemIsDark.value = darkness.matches));

const theme = setting('theme');
export const dark = computed(() => (theme.value ? theme.value === 'dark' : systemIsDark.value));

/** Choosing the system's own theme goes back to following the system. */
export function toggleTheme(): void {
  theme.value = dark.peek() !== systemIsDark.peek() ? '' : dark.peek() ? 'light' : 'dark';
}

export function present(on: boolean): void {
  presenting.value = on;
  // Phones and frames may refuse full screen; the large layout is worth having anyway.
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

document.addEventListener('fullscreenchange', () => {
  if (!document.fullscreenElement) presenting.value = false;
});
