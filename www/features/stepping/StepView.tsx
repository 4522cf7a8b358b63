// Replaces the editor while a program is stepped through.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { TracedRun } from '../../runners/tracing/tracedRun.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { type Shortcut, useShortcuts } from '../../ui/keys.ts';
import { Alert } from '../../ui/Text.tsx';
import { CodeListing } from './CodeListing.tsx';
import { faultInWords } from './fault.ts';
import { LineByLine } from './LineByLine.tsx';
import { useStepLines } from './marked.ts';
import { SuspectList } from './SuspectList.tsx';
import { slowLines } from './slowLines.ts';
import type { Stepper, Stepping } from './stepper.ts';
import { Trail } from './trail.ts';

/** A clicker's two buttons step by line too. */
export function lineShortcuts(stepper: Stepper): Shortcut[] {
  const by = (lines: number) => () => stepper.moveTo(stepper.at.peek() + lines);
  return [
    { keys: ['ArrowDown', 'PageDown'], label: 'line-next', run: by(1) },
    { keys: ['ArrowUp', 'PageUp'], label: 'line-back', run: by(-1) },
  ];
}

/** The keys for a problem with no stage. Where there is a stage, its replay handles them. */
function LineKeys({ stepper }: { stepper: Stepper }) {
  useShortcuts(lineShortcuts(stepper));
  return null;
}

/** Formats line numbers as ranges, such as `4–7, 12`. */
function ranges(lines: number[]): string {
  const starts = lines.filter((line) => !lines.includes(line - 1));
  const ends = lines.filter((line) => !lines.includes(line + 1));
  return starts.map((start, i) => (start === ends[i] ? start : `${start}–${ends[i]}`)).join(', ');
}

interface StepProps {
  stepper: Stepper;
  stepping: Stepping;
}

interface TracedRunProps extends StepProps {
  tracedRun: TracedRun;
}

function TraceNotes({ stepper, stepping: { finding, position, bot, source }, tracedRun }: TracedRunProps) {
  const { lines, ends, chosenLoop, isCut, unsetRead } = tracedRun;
  const [loop, count] = [slowLines(tracedRun, finding), lines.length.toLocaleString('en')];
  const busy = loop && { count, lines: ranges(loop.lines), percent: Math.floor(100 * loop.share) };
  return (
    <div class="notes trace-notes">
      {busy && <p>{isCut ? t('lines-stuck', busy) : t('lines-busy', busy)}</p>}
      {isCut && !busy && <p>{t('lines-cut', { count })}</p>}
      {position && !ends && !busy && <p>{t('lines-no-steps')}</p>}
      {bot && source.language !== 'python' && <p>{t('bot-codes')}</p>}
      {chosenLoop && <p>{t('lines-several-loops', { line: chosenLoop })}</p>}
      {unsetRead && (
        <p>
          {t('lines-unset-found', { line: lines[unsetRead[0]] as number, name: unsetRead[1] })}{' '}
          <Button class="link" label={t('lines-go-there')} onClick={() => stepper.moveTo(unsetRead[0])} />
        </p>
      )}
    </div>
  );
}

function TracedRunView(props: TracedRunProps) {
  const { stepper, stepping, tracedRun } = props;
  const [{ fault }, loop] = [tracedRun, slowLines(tracedRun, stepping.finding)];
  const at = stepper.at.value;
  const ofStep = useStepLines(stepper.problem, stepping.position, tracedRun, at);
  const trail = useMemo(() => new Trail(stepping.source, tracedRun, stepper), [tracedRun]);
  const isInLoop = loop && at >= loop.start;
  return (
    <>
      <TraceNotes {...props} />
      <LineByLine
        source={stepping.source}
        run={tracedRun}
        trail={trail}
        suspects={stepping.suspects}
        showsOutput={!stepper.problem.header}
        at={at}
        onMove={(index) => stepper.moveTo(index)}
        snapshotAt={(index) => stepper.snapshotAt(index)}
        marked={isInLoop ? { lines: loop.lines, legend: t('lines-of-loop') } : ofStep}
        warning={fault?.at === at ? faultInWords(fault.diagnostic) : undefined}
      />
      {!stepping.position && <LineKeys stepper={stepper} />}
    </>
  );
}

export function StepView({ stepping, ...workspace }: StepProps) {
  const { source, progress, tracedRun, error } = stepping;
  const box = useRef<HTMLDivElement>(null);
  // On a phone this view is above the button that opened it.
  useLayoutEffect(() => box.current?.parentElement?.scrollIntoView(), [source]);
  useLayoutEffect(
    () => box.current?.querySelector<HTMLElement>('[data-testid=line-next]')?.focus({ preventScroll: true }),
    [tracedRun],
  );
  return (
    <div ref={box} class="step-view">
      {progress && (
        <div class="row job" role="status">
          <b>{t(progress.doing === 'loading' ? 'code-loading' : 'lines-following')}</b>
          <progress
            aria-label={t('job-working')}
            {...(progress.doing === 'loading' && { value: progress.share })}
            key={progress.doing}
          />
        </div>
      )}
      <Alert error={error} />
      <SuspectList {...workspace} stepping={stepping} />
      {tracedRun ? (
        <TracedRunView {...workspace} stepping={stepping} tracedRun={tracedRun} />
      ) : (
        <CodeListing {...source} />
      )}
    </div>
  );
}
