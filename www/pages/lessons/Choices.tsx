// A question's lettered choices, each with the hands that went up for it.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../shell/i18n/language.ts';
import { Icon } from '../../shell/ui/Icon.tsx';
import { MOST_HANDS } from './run.ts';
import type { Choice } from './slide.ts';

/** Choices longer than this get two to a row. */
const SHORT = 4;

interface ChoicesProps {
  /** Which are right is known only once it is revealed. */
  choices: (Omit<Choice, 'isRight'> & { isRight?: boolean | undefined })[];
  chosen: string | undefined;
  onChoose?: ((value: string) => void) | undefined;
  /** Nothing where no hands are counted. */
  hands?: { counts: number[]; onCount(choice: number, count: number): void } | undefined;
}

function Hands({ letter, count, onCount }: { letter: string; count: number; onCount(count: number): void }) {
  const onInput = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    const digits = box.value.normalize('NFKC').replace(/\D/g, '').slice(0, String(MOST_HANDS).length);
    box.value = digits;
    onCount(Number(digits));
  };
  return (
    <label class="hands">
      <Icon name="hand" />
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        placeholder="0"
        aria-label={t('hands-for', { letter })}
        value={count || ''}
        onInput={onInput}
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  );
}

export function Choices({ choices, chosen, onChoose, hands }: ChoicesProps) {
  const total = hands?.counts.reduce((sum, count) => sum + count, 0) || 1;
  const list = useRef<HTMLOListElement>(null);
  const isRevealed = choices.some(({ isRight }) => isRight !== undefined);
  // On a phone the reason pushes them down.
  useLayoutEffect(() => void (isRevealed && list.current?.scrollIntoView({ block: 'nearest' })), [isRevealed]);
  return (
    <ol ref={list} class={`lettered ${choices.some(({ label }) => label.length > SHORT) ? 'long' : ''}`}>
      {choices.map(({ letter, value, label, isRight }, i) => (
        <li key={letter} data-right={isRight} style={{ '--share': `${(100 * (hands?.counts[i] ?? 0)) / total}%` }}>
          <button
            type="button"
            aria-pressed={value === chosen}
            aria-disabled={!onChoose}
            onClick={() => onChoose?.(value)}
          >
            <b>{letter}</b> <span>{label}</span>
            {(isRight || (isRight === false && value === chosen)) && <Icon name={isRight ? 'check' : 'close'} />}
          </button>
          {hands && <Hands letter={letter} count={hands.counts[i] ?? 0} onCount={(count) => hands.onCount(i, count)} />}
        </li>
      ))}
    </ol>
  );
}
