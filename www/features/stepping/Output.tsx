// All that a run prints, wherever one stands in it, so that a wrong number can be asked about at once.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../ui/i18n/language.ts';
import { Askable } from './Askable.tsx';
import type { Trail } from './trail.ts';

/** A word or a number, or else one character. */
const PART = /([A-Za-z_]\w*|-?\d+(?:\.\d+)?|\p{L}+)|./gsu;
/** Of a long output, so many characters are shown on each side of where the run is, and at its end. */
const REACH = 400;

/** The text from one index to another. A word that either may cut in two is left out. */
function partsOf(trail: Trail, [from, to]: [number, number], printedLength: number): ComponentChildren[] {
  const { printed } = trail.run;
  const isCut = to < printed.trimEnd().length;
  const parts = [...printed.slice(from, to).matchAll(PART)].slice(from ? 1 : 0, isCut ? -1 : undefined);
  return parts.map(({ 0: text, 1: word, index: offset }) => {
    const index = from + offset;
    if (text === '\n')
      return (
        <span key={index} class="line-break">
          {' '}
        </span>
      );
    if (!word) return text;
    return (
      <span key={index} class={index < printedLength ? 'so-far' : 'soft'}>
        <Askable onAsk={() => trail.askPrinted(word, index)}>{word}</Askable>
      </span>
    );
  });
}

export function Output({ trail, at }: { trail: Trail; at: number }) {
  const [box, length] = [useRef<HTMLElement>(null), trail.run.printedLength(at)];
  const shown = useMemo(() => {
    const [from, to, end] = [Math.max(0, length - REACH), length + REACH, trail.run.printed.trimEnd().length];
    const parts = (...range: [number, number]) => partsOf(trail, range, length);
    const rest = to < end - REACH ? [...parts(from, to), '…', ...parts(end - REACH, end)] : parts(from, end);
    return from ? ['…', ...rest] : rest;
  }, [trail, length]);
  useLayoutEffect(() => {
    const last = [...(box.current?.querySelectorAll<HTMLElement>('.so-far') ?? [])].at(-1);
    box.current?.scrollTo(0, last ? last.offsetTop + last.offsetHeight * 1.3 - box.current.clientHeight : 0);
  }, [length]);
  if (!shown.length) return null;
  return (
    <div class="run-output" data-testid="run-output">
      <h3>{t(length < trail.run.printed.trimEnd().length ? 'origin-output-to-come' : 'origin-output')}</h3>
      <samp ref={box}>{shown}</samp>
    </div>
  );
}
