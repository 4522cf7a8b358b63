import { computed, signal } from '@preact/signals';
import { setting } from '../core/storage.ts';

const darkness = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkness.matches);
darkness.addEventListener('change', () => (systemIsDark.value = darkness.matches));

const theme = setting('theme');
export const dark = computed(() => (theme.value ? theme.value === 'dark' : systemIsDark.value));

/** Choosing the system's own theme goes back to following the system. */
export function toggleTheme(): void {
  const other = dark.peek() ? 'light' : 'dark';
  theme.value = dark.peek() === systemIsDark.peek() ? other : '';
}
