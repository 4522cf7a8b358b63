import type { Blow, Step } from '../../core/core.ts';
import { Log } from '../../features/game/Log.tsx';
import { Check } from '../../ui/Field.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import type { DuelView } from './frame.ts';
import { COLOURS, LETTERS, SIDES } from './heroes.ts';
import { litPhase, shownAt } from './timing.ts';

/** Follows the animation by itself, so that the panel around it is not redrawn every frame. */
function Pseudocode({ frame, progress }: DuelView) {
  const lit = litPhase(frame.step, frame.phases, shownAt(frame, progress.value).progress);
  return (
    <ol class="code listing">
      {frame.pseudocode.map(({ phase, variant, depth }) => (
        <li
          key={phase}
          aria-current={phase === lit ? 'step' : undefined}
          style={{ paddingLeft: `${0.5 + 1.1 * depth}em` }}
        >
          {lookUp(variant ? `code-${phase}-${variant}` : `code-${phase}`, { steps: frame.case.steps })}
        </li>
      ))}
    </ol>
  );
}

/** A line may break only at its multiplication and before its result. */
function Formula({ blow: { weights, force, skill, life, truncated, thousandths, damage } }: { blow: Blow }) {
  const sum = `(${weights[0] / 10}×${force} + ${weights[1] / 10}×${skill})`;
  return (
    <>
      <span>{truncated ? `⌊${sum}⌋` : sum}</span> × <span>({life} + 10) / 100</span>{' '}
      <b>
        = {thousandths / 1000} → {damage}
      </b>
    </>
  );
}

function Formulas({ step }: { step: Step }) {
  return SIDES.map((side) => {
    const blow = step.fight?.blows[side];
    return (
      blow && (
        <p key={side} class={`formula ${COLOURS[side]}`}>
          {LETTERS[side]}: <Formula blow={blow} />
        </p>
      )
    );
  });
}

export function Why(view: DuelView) {
  const { frame, rules, play } = view;
  return (
    <>
      <Pseudocode {...view} />
      <Formulas step={frame.step} />
      {!frame.comparesProgram && frame.compared?.step.fight && (
        <>
          <p class="soft small">{rules.names?.[1]}</p>
          <Formulas step={frame.compared.step} />
        </>
      )}
      {frame.step.fight && frame.step.fightFirst && !view.predicting && (
        <Check label={t('past-fight')} value={!frame.held} onCommit={(on) => play({ type: 'pastFight', on })} />
      )}
      <Log {...view} />
    </>
  );
}
