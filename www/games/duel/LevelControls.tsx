// What a player sets in a level of the duel: one hero's start and points, or the answer to the last.
import { useSignal } from '@preact/signals';
import { type DuelLevelChoices, duelLevelChoices } from '../../core/core.ts';
import { Log } from '../../features/game/Log.tsx';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Slider } from '../../ui/Slider.tsx';
import type { DuelView } from './frame.ts';
import { COLOURS, forBoth, LETTERS, NAMES, SIDES, type Side } from './heroes.ts';
import { Paths } from './Paths.tsx';
import { Brief } from './Rules.tsx';
import './level.css';

/** Undefined in the level that is a question. */
export const choicesIn = ({ level }: DuelView): DuelLevelChoices | undefined => level && duelLevelChoices(level.number);

function SetUp({ view, choices: { side, cells, stats, points } }: { view: DuelView; choices: DuelLevelChoices }) {
  const hero = view.frame.case.heroes[side as Side];
  const left = points - stats.reduce((sum, stat) => sum + hero[stat], 0);
  const slider = (stat: keyof typeof hero) => ({
    value: hero[stat],
    onChange: (value: number) => view.play({ type: 'hero', side, stat, value }),
  });
  return (
    <div class={`duel-set-up ${COLOURS[side]}`}>
      <b class="player">{t(NAMES[side as Side])}</b>
      {cells && <Slider label={t('level-start')} min={cells[0]} max={cells[1]} {...slider('cell')} />}
      {stats.map((stat) => (
        <Slider
          key={stat}
          label={t(`stat-${stat}`)}
          min={stat === 'life' ? 1 : 0}
          max={Math.min(100, points)}
          reach={hero[stat] + left}
          {...slider(stat)}
        />
      ))}
      {stats.length > 1 && <span role="status">{left ? t('level-points', { left }) : t('level-points-spent')}</span>}
      {stats.length > 0 && (
        <div class="formulas">
          <Brief {...view} />
        </div>
      )}
    </div>
  );
}

function Question({ frame, send }: DuelView) {
  const cells = useSignal(forBoth((side) => frame.case.heroes[side].cell));
  const change = (changed: Side, cell: number) => {
    cells.value = forBoth((side) => (side === changed ? cell : cells.value[side]));
  };
  return (
    <div class="duel-set-up">
      {SIDES.map((side) => (
        <Slider
          key={side}
          class={COLOURS[side]}
          label={t('level-ends-on', { hero: LETTERS[side] })}
          value={cells.value[side]}
          min={1}
          max={frame.cells}
          onChange={(cell) => change(side, cell)}
        />
      ))}
      <Button primary label={t('submit')} onClick={() => send({ type: 'answer', guess: cells.value.join() })} />
    </div>
  );
}

export function LevelControls(view: DuelView) {
  const choices = choicesIn(view);
  return choices ? <SetUp view={view} choices={choices} /> : <Question {...view} />;
}

/** The period shows in the heroes' paths, and in the log. */
export function LevelAside(view: DuelView) {
  return choicesIn(view) ? null : [<Paths key="paths" {...view} />, <Log key="log" {...view} />];
}
