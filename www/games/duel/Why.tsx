import { useMemo } from 'preact/hooks';
import { rulesSheet } from '../../shell/core/core.ts';
import { Log } from '../../shell/game/Log.tsx';
import { lookUp, t } from '../../shell/i18n/language.ts';
import { change } from '../../shell/session/session.ts';
import { Check } from '../../shell/ui/controls.tsx';
import { log } from './log.ts';
import { beats, COLOURS, type DuelView, LETTERS, progressOf, SIDES } from './model.ts';

type Line = 'repeat' | 'check' | 'attacks' | 'subtract' | 'move' | 'wall' | 'last';

const INDENTS: Record<Line, number> = { repeat: 0, check: 1, attacks: 2, subtract: 2, move: 1, wall: 2, last: 0 };

function litLine(view: DuelView): Line {
  const step = view.model.core.step(view.at);
  const progress = progressOf(view);
  const { fight } = beats(step, progress);
  if (view.at === 0) return 'repeat';
  if (step.fight && view.at > view.model.case.steps) return 'last';
  // At rest, the line that mattered most stays lit.
  if (step.fight && progress === 1) return 'subtract';
  if (step.fight && fight > 0 && fight < 1) return fight < 0.2 ? 'check' : fight < 0.45 ? 'attacks' : 'subtract';
  return step.strides.some((stride) => stride?.bounce) && progress > 0.4 ? 'wall' : 'move';
}

/** Follows the animation by itself, so that the panel around it is not redrawn every frame. */
function Pseudocode(view: DuelView) {
  const { settings } = useMemo(() => rulesSheet('duel', view.params.rules ?? ''), [view.params.rules]);
  const value = (key: string) => settings.find((setting) => setting.key === key)?.value;
  const [fight, move]: Line[][] = [
    ['check', 'attacks', 'subtract'],
    ['move', 'wall'],
  ];
  const steps = value('move-first') === 'on' ? [move, fight] : [fight, move];
  const lines = ['repeat', ...steps.flat(), ...(value('last-fight') === 'on' ? ['last'] : [])] as Line[];
  const variant: Partial<Record<Line, string | undefined>> = {
    attacks: value('blows'),
    subtract: value('blows'),
    wall: value('wall'),
  };
  const lit = litLine(view);
  return (
    <ol class="code listing">
      {lines.map((line) => (
        <li
          key={line}
          aria-current={line === lit ? 'step' : undefined}
          style={{ paddingLeft: `${0.5 + 1.1 * INDENTS[line]}em` }}
        >
          {lookUp(variant[line] ? `code-${line}-${variant[line]}` : `code-${line}`, { steps: view.model.case.steps })}
        </li>
      ))}
    </ol>
  );
}

function Formulas({ model, at, ofGhost }: Pick<DuelView, 'model' | 'at'> & { ofGhost: boolean }) {
  return (
    <>
      {SIDES.map((side) => {
        const [sum, result] = model.core.formula(at, side, ofGhost)?.split(' = ') ?? [];
        return (
          sum && (
            <p key={side} class={`formula ${COLOURS[side]}`}>
              {ofGhost && `${t('ghost')} `}
              {LETTERS[side]}: {sum.replace(/ ([+/]) /g, '\u00a0$1\u00a0')} <b>= {result}</b>
            </p>
          )
        );
      })}
    </>
  );
}

export function Why(view: DuelView) {
  const { model, params, at, still } = view;
  const fought = model.core.step(at).fight;
  return (
    <>
      <Pseudocode {...view} />
      <Formulas model={model} at={at} ofGhost={false} />
      <Formulas model={model} at={at} ofGhost />
      {fought && !still && (
        <Check
          label={t('hold-fight')}
          checked={params.phase === 'fight'}
          onChange={(on) => change({ phase: on ? 'fight' : undefined })}
        />
      )}
      {!still && <Log name="duel" log={log} view={view} />}
    </>
  );
}
