import type { ComponentChildren } from 'preact';
import { t } from '../../ui/i18n/language.ts';

interface ScrubberProps {
  at: number;
  length: number;
  /** The position in words. */
  counter: string;
  onSeek(to: number): void;
  /** Drawn over the track. */
  children?: ComponentChildren;
}

export function Scrubber({ at, length, counter, onSeek, children }: ScrubberProps) {
  return (
    <div class="scrubber">
      <input
        type="range"
        style={{ '--done': `${(100 * at) / Math.max(1, length)}%` }}
        aria-label={t('scrub')}
        aria-valuetext={counter}
        min={0}
        max={length}
        value={at}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
      {children}
    </div>
  );
}
