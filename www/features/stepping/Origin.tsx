// A line with its values filled in, what came of it, and why it ran. Each value leads on to where it came from.
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Evaluation, Operand } from '../../runners/base/evaluation.ts';
import type { Value } from '../../runners/base/snapshot.ts';
import { LANGUAGES } from '../../runners/languages.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Askable } from './Askable.tsx';
import type { Stop, Trail } from './trail.ts';
import './origin.css';

/** In characters. The variables below have the whole of a long list. */
const LONGEST_VALUE = 28;
/** Of the statements on one line. */
const MOST_SHOWN = 4;

interface EvaluationProps {
  trail: Trail;
  evaluation: Evaluation;
}

function written(value: Value): string {
  if (value === null) return '?';
  if (typeof value === 'string') return value;
  if ('hidden' in value) return '…';
  const items = value.items.map((item, i) => [value.keys?.[i], written(item)].filter(Boolean).join(' '));
  return `${value.around[0]}${items.join(', ')}${value.more ? ', …' : ''}${value.around[1]}`;
}

function brief(value: Value): string {
  const text = written(value);
  return text.length > LONGEST_VALUE && typeof value !== 'string' ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

const unindented = (code: string): string => code.replace(/\n\s+/g, '\n  ');

/** A list or a struct keeps its name, and so does a lone operand, since “true was true” says nothing. */
function filledIn({ pieces }: Evaluation): string {
  const shown = ({ text, value }: Operand) =>
    typeof value === 'string' && pieces.filter(Boolean).length > 1 ? value : text;
  return pieces.map((piece) => (typeof piece === 'string' ? piece.replace(/\s*\n\s*/g, ' ') : shown(piece))).join('');
}

/** A condition is true or false, but a loop over items goes round or is over. */
function outcomeOf({ trail, evaluation }: EvaluationProps) {
  if (evaluation.outcome === undefined) return undefined;
  if (LANGUAGES[trail.source.language].loopOverItems.test(String(evaluation.pieces[0])))
    return evaluation.outcome ? 'round' : 'over';
  return evaluation.outcome ? 'true' : 'false';
}

function Consequences(props: EvaluationProps) {
  const [{ results, printed, readsInput }, outcome] = [props.evaluation, outcomeOf(props)];
  const parts = [
    results.map(([name, value]) => `${name} = ${brief(value)}`).join(', '),
    outcome && outcome !== 'round' && t('origin-outcome', { outcome }),
    printed?.trim() && t('origin-prints', { text: printed.trim() }),
  ].filter(Boolean);
  return (
    <>
      {parts.length > 0 && <b class="consequence">→ {parts.join('; ')}</b>}{' '}
      {readsInput && <span class="from-input">{t('origin-input')}</span>}
    </>
  );
}

function FilledLine({ trail, evaluation }: EvaluationProps) {
  return (
    <p class="filled-line">
      <code>
        {evaluation.pieces.map((piece, i) =>
          typeof piece === 'string' ? (
            unindented(piece)
          ) : (
            <Askable key={i} onAsk={() => trail.askOperand(piece)}>
              <span class="operand" data-text={piece.text}>
                {brief(piece.value)}
              </span>
            </Askable>
          ),
        )}
      </code>{' '}
      <Consequences trail={trail} evaluation={evaluation} />
    </p>
  );
}

/** A call may not end until the run does, so it is fetched only when it is asked for. */
function Because({ trail, evaluation }: EvaluationProps) {
  const [{ known }, { allowedBy }] = [trail, evaluation];
  const { guard, function: name } = known.statementOf(evaluation);
  useEffect(() => {
    if (guard !== undefined && allowedBy !== undefined) void known.ask({ about: 'evaluation', id: allowedBy });
  }, [known, allowedBy]);
  const condition = known.withId(allowedBy);
  const label =
    guard === undefined
      ? t('origin-because-called', { name })
      : condition &&
        t('origin-because', {
          line: known.statementOf(condition).line,
          condition: filledIn(condition),
          outcome: outcomeOf({ trail, evaluation: condition }) ?? 'chosen',
        });
  if (allowedBy === undefined || !label) return null;
  return <Button class="link because" label={label} onClick={() => trail.askWhatAllowed(evaluation)} />;
}

function headingOf(trail: Trail, { reason, evaluation }: Stop): string {
  const line = evaluation ? trail.known.statementOf(evaluation).line : 0;
  const { isOneGame } = trail.run;
  switch (reason.kind) {
    case 'set':
    case 'changed':
    case 'printed':
      return t(`origin-${reason.kind}`, { name: reason.name, line });
    case 'never-set':
      return t(isOneGame ? 'origin-set-before-game' : 'origin-never-set', { name: reason.name });
    case 'uncalled':
      return isOneGame ? t('origin-not-in-game') : t('origin-uncalled', { name: reason.name });
    case 'allowed':
      return t('origin-allowed', { asked: reason.asked, line });
    case 'never-runs':
      return isOneGame ? t('origin-not-in-game') : t('lines-never', { line: reason.asked });
    case 'not-run': {
      const { asked, uncalled: name, otherTime } = reason;
      const words = { asked, line, when: otherTime === undefined && !isOneGame ? 'never' : 'step' };
      return name ? t('origin-not-called', { ...words, name }) : t('origin-not-run', words);
    }
    case 'unknown':
      return t('origin-unknown');
  }
}

interface OriginProps {
  trail: Trail;
  at: number;
  onMove(at: number): void;
}

function Heading({ trail, at, onMove }: OriginProps) {
  const stop = trail.current;
  const otherTime = stop?.reason.kind === 'not-run' ? stop.reason.otherTime : undefined;
  return (
    <div class="origin-heading">
      {stop && (
        <Button repeats testId="origin-back" icon="undo" label={t('origin-back')} onClick={() => trail.back()} />
      )}
      <p aria-live="polite">
        {stop && !trail.isSearching ? (
          <b>{headingOf(trail, stop)}</b>
        ) : (
          <span class="soft">{t(trail.isSearching ? 'origin-searching' : 'origin-invitation')}</span>
        )}{' '}
        {otherTime !== undefined && (
          <Button
            class="link"
            label={t(otherTime > at ? 'origin-next-time' : 'origin-last-time')}
            onClick={() => onMove(otherTime)}
          />
        )}
      </p>
    </div>
  );
}

export function Origin(props: OriginProps) {
  const { trail, at } = props;
  const [{ known, current: stop }, box] = [trail, useRef<HTMLElement>(null)];
  const onLine = known.endingAt(at);
  useLayoutEffect(() => trail.forgetIfLeft(), [trail, at]);
  useEffect(() => known.prefetch(at));
  // The value that was pressed is often gone from the next view, and the keyboard must not lose its place.
  useLayoutEffect(() => {
    if (stop && document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    box.current?.scrollTo(0, 0);
  }, [stop]);
  const isAnothersCause = ({ id }: Evaluation) => onLine?.some(({ allowedBy }) => allowedBy === id);
  const ownLines = (onLine ?? []).filter((each) => !isAnothersCause(each) && known.entryOf(each) === at);
  const shown = stop ? (stop.evaluation ? [stop.evaluation] : []) : ownLines.slice(-MOST_SHOWN);
  const last = shown.at(-1);
  return (
    <section
      ref={box}
      class="origin"
      tabIndex={0}
      aria-label={t('origin-title')}
      aria-busy={trail.isSearching}
      data-testid="origin"
    >
      <Heading {...props} />
      {shown.map((evaluation) => (
        <FilledLine key={evaluation.id} trail={trail} evaluation={evaluation} />
      ))}
      {last && <Because trail={trail} evaluation={last} />}
      {!stop && !onLine && !known.isCheap(at) && (
        <Button class="link" label={t('origin-fill-in')} onClick={() => trail.fillIn()} />
      )}
    </section>
  );
}
