import { useSignal } from '@preact/signals';
import type { Case } from '../../shell/core/core.ts';
import { attempt, type Problem } from '../../shell/core/errors.ts';
import { t } from '../../shell/i18n/language.ts';
import { startFrom } from '../../shell/session/inputs.ts';
import { change, current } from '../../shell/session/session.ts';
import { Alert, NumberBox } from '../../shell/ui/controls.tsx';
import { COLOURS, type Duel, type DuelView, LETTERS, SIDES } from './model.ts';

const STATS = ['cell', 'force', 'skill', 'life'] as const;

/** A case as text, with some figures replaced: `steps`, `0-cell`, `1-life` and so on. */
export function caseText({ steps, heroes }: Case, changes: Record<string, string> = {}): string {
  const line = (side: 0 | 1) =>
    [LETTERS[side], ...STATS.map((stat) => changes[`${side}-${stat}`] ?? heroes[side][stat])].join(' ');
  return [changes.steps ?? steps, ...SIDES.map(line)].join('\n');
}

/** Puts `text` in place of the case on screen, keeping the file's other cases. */
export function replaceCase(text: string): Problem | undefined {
  const { play } = current.peek();
  if (play?.game.id !== 'duel') return;
  const { value, problem } = attempt(() => (play.model as Duel).core.replacing(text));
  return problem ?? startFrom({ in: value, case: play.params.case });
}

export function Input({ model }: DuelView) {
  const problem = useSignal<Problem | undefined>(undefined);
  // The line of a text that the user never saw would not help.
  const report = (found: Problem | undefined) => (problem.value = found && { ...found, line: undefined });
  const set = (key: string) => (value: string) => report(replaceCase(caseText(model.case, { [key]: value })));
  return (
    <section>
      <h3>{t('duel-form')}</h3>
      <div class="row">
        {model.cases > 1 && (
          <NumberBox
            label={t('case-of', { cases: model.cases })}
            value={String(model.number)}
            min={1}
            max={model.cases}
            onChange={(number) => report(change({ case: number, at: undefined }))}
          />
        )}
        <NumberBox
          label={t('stat-steps')}
          value={String(model.case.steps)}
          min={0}
          max={100_000}
          onChange={set('steps')}
        />
      </div>
      {SIDES.map((side) => (
        <fieldset key={side} class="stats">
          <legend class={`${COLOURS[side]} player`}>{t(side === 0 ? 'hero-x' : 'hero-z')}</legend>
          {STATS.map((stat) => (
            <NumberBox
              key={stat}
              label={t(`stat-${stat}`)}
              value={String(model.case.heroes[side][stat])}
              min={stat === 'cell' || stat === 'life' ? 1 : 0}
              max={stat === 'cell' ? model.cells : 100}
              onChange={set(`${side}-${stat}`)}
            />
          ))}
        </fieldset>
      ))}
      <Alert problem={problem.value} />
      <p class="soft small">{t('duel-drag')}</p>
    </section>
  );
}
