import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSize } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';
import type { View } from './game.ts';

/** A row's height in ems, which must match the style sheet. */
const ROW = 1.9;

/** The steps so far. Only the rows in sight exist, so 100,000 cost no more than ten. */
export function Log({ log, at, rules, send }: Pick<View, 'log' | 'at' | 'rules' | 'send'>) {
  const [box, size] = useSize<HTMLElement>();
  const [scrolled, setScrolled] = useState({ at: -1, top: 0 });
  const row = Math.round(ROW * (size?.em ?? 16));
  const fitting = Math.max(1, Math.floor((size?.height ?? 0) / row) - 1);
  // A new step scrolls itself into sight; until the next, the user may scroll elsewhere.
  const top = scrolled.at === at ? scrolled.top : Math.max(0, at - fitting) * row;
  useLayoutEffect(() => {
    box.current?.scrollTo(0, Math.max(0, at - fitting) * row);
  }, [at, fitting, row]);

  const first = Math.max(1, Math.floor(top / row));
  const last = Math.min(at, first + fitting + 4);
  // After a short move the rows that stay keep their elements. After a long one all are rewritten in place.
  const drawn = useRef({ first, origin: 0 }).current;
  if (Math.abs(first - drawn.first) > fitting / 2) drawn.origin += first - drawn.first;
  drawn.first = first;
  const gap = (rows: number) => rows > 0 && <tr style={{ height: `${rows * row}px` }} />;
  return (
    <section
      ref={box}
      class={`log log-${rules.game.id}`}
      aria-label={t('log')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop } }) =>
        Math.abs(scrollTop - top) >= row && setScrolled({ at, top: scrollTop })
      }
    >
      <table aria-rowcount={at + 1} style={{ '--row': `${row}px`, marginBottom: `${(size?.height ?? 0) % row}px` }}>
        <thead>
          <tr>
            {log.headings.map((heading) => (
              <th key={heading} scope="col">
                {t(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {gap(first - 1)}
          {range(first, last).map((step) => (
            <tr
              key={step - drawn.origin}
              aria-rowindex={step + 1}
              aria-current={step === at ? 'step' : undefined}
              onClick={() => send({ type: 'seek', to: step })}
            >
              {log.row(step)?.map((cell, column) => (
                <td key={log.headings[column]}>{cell}</td>
              ))}
            </tr>
          ))}
          {gap(at - last)}
        </tbody>
      </table>
    </section>
  );
}
