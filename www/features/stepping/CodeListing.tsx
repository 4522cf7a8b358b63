// A program to read, with one line lit and others marked.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { ProgramLanguage } from '../../runners/base/source.ts';
import { colouredLines } from './colour.tsx';
import './listing.css';

interface ListingProps {
  language: ProgramLanguage;
  text: string;
  /** The highlighted line, from 1, which is kept in view. */
  lit?: number | undefined;
  marked?: number[] | undefined;
  suspects?: number[] | undefined;
  onLine?: ((line: number) => void) | undefined;
}

/** Only the listing scrolls, and only when it must: on a phone the page may be showing the stage. */
function keepInSight(list: HTMLElement, row: HTMLElement): void {
  const [top, margin] = [row.offsetTop - list.scrollTop, Math.min(row.offsetHeight, list.clientHeight / 4)];
  if (top < margin || top + row.offsetHeight + margin > list.clientHeight)
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
}

export function CodeListing({ language, text, lit, marked = [], suspects = [], onLine }: ListingProps) {
  const list = useRef<HTMLOListElement>(null);
  const rows = useMemo(() => {
    const lines = colouredLines(language, text.replace(/\r\n?/g, '\n').replaceAll('\t', '    ').trimEnd());
    return lines.map(([first, ...rest], index) => {
      const indent = String(first).search(/[^ ]|$/);
      return (
        <li key={index} value={index + 1} style={{ '--indent': indent }}>
          <code>
            <span class="indent">{' '.repeat(indent)}</span>
            {indent ? String(first).slice(indent) : first}
            {rest}
          </code>
        </li>
      );
    });
  }, [language, text]);
  // The rows are drawn once, so a step costs the same in a long program as in a short one.
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const rowOf = (line = 0) => box.children[line - 1] as HTMLElement | undefined;
    const litRow = rowOf(lit);
    const showMarks = (isOn: boolean) => {
      for (const line of marked) rowOf(line)?.classList.toggle('marked', isOn);
      for (const line of suspects) rowOf(line)?.classList.toggle('suspect', isOn);
    };
    litRow?.setAttribute('aria-current', 'step');
    showMarks(true);
    if (litRow) keepInSight(box, litRow);
    return () => {
      litRow?.removeAttribute('aria-current');
      showMarks(false);
    };
  }, [rows, lit, marked.join(), suspects.join()]);
  const onClick = ({ target }: MouseEvent) => {
    const row = (target as Element).closest('li');
    if (row && getSelection()?.isCollapsed) onLine?.(row.value);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard steps by its own shortcuts.
    <ol ref={list} class={`code-listing ${onLine ? 'clickable' : ''}`} tabIndex={0} onClick={onClick}>
      {rows}
    </ol>
  );
}
