// A program at one line of its run: the listing, the way to the next line and the last, and the variables.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Snapshot } from '../../runners/base/snapshot.ts';
import type { Source } from '../../runners/base/source.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { CodeListing } from './CodeListing.tsx';
import { Origin } from './Origin.tsx';
import { Output } from './Output.tsx';
import { type LinesAndSteps, runTo } from './timeline.ts';
import type { Trail } from './trail.ts';
import { Variables } from './Variables.tsx';
import './stepping.css';

export interface Marked {
  lines: number[];
  /** What the marked lines have in common. */
  legend: string;
}

interface LineByLineProps {
  source: Omit<Source, 'game'>;
  run: LinesAndSteps;
  at: number;
  onMove(at: number): void;
  /** Returns undefined while the snapshot is loading, and `null` if it is unavailable. */
  snapshotAt(at: number): Snapshot | null | undefined;
  marked: Marked | undefined;
  suspects?: number[] | undefined;
  /** What went wrong in this line. */
  warning?: string | undefined;
  /** A recording has no program to ask, and so no trail. */
  trail?: Trail;
  /** What a live program prints is its talk with the referee, which is not shown. */
  showsOutput?: boolean;
}

/** Scrolls to the first changed variable, which may be out of view. */
function showChange(box: HTMLElement | null): void {
  const top = box?.querySelector('mark')?.offsetTop ?? 0;
  if (box && (top < box.scrollTop || top > box.scrollTop + box.clientHeight * 0.85))
    box.scrollTop = top - box.clientHeight / 2;
}

export function LineByLine(props: LineByLineProps) {
  const { source, run, at, onMove, snapshotAt, marked, suspects, warning, trail, showsOutput } = props;
  const [line, snapshot] = [run.lines[at] as number, snapshotAt(at)];
  const [box, missed] = [useRef<HTMLDivElement>(null), useSignal<{ at: number; line: number } | undefined>(undefined)];
  useLayoutEffect(() => showChange(box.current), [at, !snapshot]);
  const onLine = (clicked: number) => {
    if (trail) return trail.askLine(clicked);
    const index = runTo(run, at, clicked);
    if (index === undefined) missed.value = { at, line: clicked };
    else onMove(index);
  };
  const hasStopped = warning && at === run.lines.length - 1;
  const where =
    snapshot?.calling && !hasStopped
      ? t('lines-calling', { line, name: snapshot.calling })
      : t(hasStopped ? 'lines-stopped' : 'lines-after', { line });
  const alert =
    missed.value?.at === at
      ? t('lines-never', missed.value)
      : snapshot?.unset
        ? t('lines-read-unset', { line, name: snapshot.unset })
        : warning;
  const variables = (
    <section
      ref={box}
      class="variables"
      aria-label={t('lines-variables')}
      aria-busy={snapshot === undefined}
      tabIndex={0}
      data-testid="variables"
      data-index={at}
      data-line={snapshot === undefined ? undefined : line}
    >
      {alert && (
        <p role="status" class="line-alert">
          <mark>{alert}</mark>
        </p>
      )}
      {snapshot ? (
        <Variables snapshot={snapshot} previous={at ? snapshotAt(at - 1) : { calls: [] }} trail={trail} />
      ) : (
        <p class="soft">{t(snapshot === null ? 'lines-lost' : 'lines-waiting')}</p>
      )}
    </section>
  );
  return (
    <div class="line-by-line">
      <CodeListing {...source} lit={line} marked={marked?.lines} suspects={suspects} onLine={onLine} />
      <div class="line-bar">
        <p>
          <b aria-live="polite">{where}</b> <span class="soft">{marked?.legend ?? t('lines-click')}</span>
        </p>
        <Button
          repeats
          testId="line-back"
          icon="up"
          label={t('line-back')}
          disabled={at === 0}
          onClick={() => onMove(at - 1)}
        />
        <Button
          repeats
          primary
          testId="line-next"
          icon="down"
          label={t('line-next')}
          disabled={at === run.lines.length - 1}
          onClick={() => onMove(at + 1)}
        />
      </div>
      {trail ? (
        <div class="line-state">
          <Origin trail={trail} at={at} onMove={onMove} />
          {variables}
          {showsOutput && <Output trail={trail} at={at} />}
        </div>
      ) : (
        variables
      )}
    </div>
  );
}
