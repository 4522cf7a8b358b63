import type { ComponentChildren } from 'preact';

/** A button, beside what it is for. */
export function Way({ about, children }: { about: string; children: ComponentChildren }) {
  return (
    <div class="way">
      {children}
      <p class="small">{about}</p>
    </div>
  );
}
