// In the editor's place while a program is stepped through.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Walk } from '../../runners/walk/walk.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { type Shortcut, useShortcuts } from '../../ui/keys.ts';
import { Alert } from '../../ui/Text.tsx';
import { CodeListing } from './CodeListing.tsx';
import { faultInWords } from './fault.ts';
import { LineByLine } from './LineByLine.tsx';
import { useStepLines } from './marked.ts';
import type { Stepper, Stepping } from './stepper.ts';

/** A clicker's two buttons step by line too. */
export function lineShortcuts(stepper: Stepper): Shortcut[] {
  const by = (lines: number) => () => stepper.moveTo(stepper.at.peek() + lines);
  return [
    { keys: ['ArrowDown', 'PageDown'], label: 'line-next', run: by(1) },
    { keys: ['ArrowUp', 'PageUp'], label: 'line-back', run: by(-1) },
  ];
}

/** With a stage, its replay has the keys. */
function OwnKeys({ stepper }: { stepper: Stepper }) {
  useShortcuts(lineShortcuts(stepper));
  return null;
}

/** Such as `4–7, 12`. */
function ranges(lines: number[]): string {
  const starts = lines.filter((line) => !lines.includes(line - 1));
  const ends = lines.filter((line) => !lines.includes(line + 1));
  return starts.map((start, i) => (start === ends[i] ? start : `${start}–${ends[i]}`)).join(', ');
}

interface StepProps {
  stepper: Stepper;
  stepping: Stepping;
}

interface WalkProps extends StepProps {
  walk: Walk;
}

function WalkNotes({ stepper, stepping: { finding, position }, walk }: WalkProps) {
  const { lines, ends, chosenLoop, loop, unsetRead } = walk;
  const [isStuck, count] = [finding?.topic === 'time', lines.length.toLocaleString('en')];
  return (
    <div class="notes walk-notes">
      {loop && <p>{isStuck ? t('lines-stuck', { count, lines: ranges(loop.lines) }) : t('lines-cut', { count })}</p>}
      {position && !ends && !(loop && isStuck) && <p>{t('lines-no-steps')}</p>}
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

function WalkView(props: WalkProps) {
  const { stepper, stepping, walk } = props;
  const { loop, fault } = walk;
  const at = stepper.at.value;
  const ofStep = useStepLines(stepper.problem, stepping.position, walk, at);
  const isStuck = stepping.finding?.topic === 'time' && loop && at >= loop.start;
  return (
    <>
      <WalkNotes {...props} />
      <LineByLine
        source={stepping.source}
        run={walk}
        at={at}
        onMove={(place) => stepper.moveTo(place)}
        snapshotAt={(place) => stepper.snapshotAt(place)}
        marked={isStuck ? { lines: loop.lines, legend: t('lines-of-loop') } : ofStep}
        warning={fault?.at === at ? faultInWords(fault.remark) : undefined}
      />
      {!stepping.position && <OwnKeys stepper={stepper} />}
    </>
  );
}

export function StepView({ stepping, ...workspace }: StepProps) {
  const { source, progress, walk, error } = stepping;
  const box = useRef<HTMLDivElement>(null);
  // On a phone it is above the button that opened it.
  useLayoutEffect(() => box.current?.parentElement?.scrollIntoView(), [source]);
  useLayoutEffect(
    () => box.current?.querySelector<HTMLElement>('[data-testid=line-next]')?.focus({ preventScroll: true }),
    [walk],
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
      {walk ? <WalkView {...workspace} stepping={stepping} walk={walk} /> : <CodeListing {...source} />}
    </div>
  );
}
