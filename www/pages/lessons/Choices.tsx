// A question's lettered choices, each with the hands that went up for it; and the lines that are to be put in order.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CodeSlide } from '../../features/lesson/lesson.ts';
import { letterOf } from '../../features/lesson/order.ts';
import { coloured } from '../../features/stepping/colour.tsx';
import type { ProgramLanguage } from '../../runners/base/source.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import { filled } from './blank.ts';
import { MOST_HANDS } from './progress.ts';
import type { Choice } from './slide.ts';

interface Answering {
  chosen: string | undefined;
  onChoose?: ((value: string) => void) | undefined;
  /** Undefined where no hands are counted. */
  hands?: { counts: number[]; onCount(choice: number, count: number): void } | undefined;
}

interface ChoicesProps extends Answering {
  /** Which are right is known only once it is revealed. */
  choices: (Omit<Choice, 'isRight'> & { isRight?: boolean | undefined })[];
  /** For choices that are code. */
  language: ProgramLanguage | undefined;
  /** Choices with more characters than this get two to a row. */
  short: number;
}

function Hands({ label, count, onCount }: { label: string; count: number; onCount(count: number): void }) {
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
        aria-label={label}
        value={count || ''}
        onInput={onInput}
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  );
}

/** On a phone the reason pushes the list down. */
function useInSight(isRevealed: boolean) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => void (isRevealed && list.current?.scrollIntoView({ block: 'nearest' })), [isRevealed]);
  return list;
}

export function Choices({ choices, language, short, chosen, onChoose, hands }: ChoicesProps) {
  const total = hands?.counts.reduce((sum, count) => sum + count, 0) || 1;
  const list = useInSight(choices.some(({ isRight }) => isRight !== undefined));
  return (
    <ol ref={list} class={`lettered ${choices.some(({ label }) => label.length > short) ? 'long' : ''}`}>
      {choices.map(({ letter, value, label, isRight }, i) => (
        <li key={letter} data-right={isRight} style={{ '--share': `${(100 * (hands?.counts[i] ?? 0)) / total}%` }}>
          <button
            type="button"
            aria-pressed={value === chosen}
            aria-disabled={!onChoose}
            onClick={() => onChoose?.(value)}
          >
            <b>{letter}</b> {language ? <code>{coloured(language, label)}</code> : <span>{label}</span>}
            {(isRight || (isRight === false && value === chosen)) && <Icon name={isRight ? 'check' : 'close'} />}
          </button>
          {hands && (
            <Hands
              label={t('hands-for', { letter })}
              count={hands.counts[i] ?? 0}
              onCount={(count) => hands.onCount(i, count)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

/** Pressing a line gives it the next position in the order. The hands count those who had the whole order right. */
export function Lines({
  slide,
  isRevealed,
  chosen = '',
  onChoose,
  hands,
}: Answering & { slide: CodeSlide; isRevealed: boolean }) {
  const order = (isRevealed && slide.answer) || chosen;
  const { lines } = filled(slide);
  return (
    <ol ref={useInSight(isRevealed)} class="lettered long">
      {slide.choices?.map((line, i) => {
        const letter = letterOf(i);
        const lineNumber = lines[order.indexOf(letter)];
        return (
          <li key={letter}>
            <button
              type="button"
              aria-pressed={!!lineNumber}
              aria-disabled={!onChoose}
              onClick={() => onChoose?.(letter)}
            >
              <b>{letter}</b> <code>{coloured(slide.language, line)}</code>{' '}
              <i class="place">{lineNumber && t('slide-line', { line: lineNumber })}</i>
            </button>
          </li>
        );
      })}
      {hands && (
        <li class="had-it-right">
          {t('hands-right')}
          <Hands label={t('hands-right')} count={hands.counts[0] ?? 0} onCount={(count) => hands.onCount(0, count)} />
        </li>
      )}
    </ol>
  );
}
