// A model solution, to be stepped through beside its game. It stays hidden until it is asked for.
import { useState } from 'preact/hooks';
import type { Params } from '../../app/links/params.ts';
import { saveStudentsCopy } from '../../app/storage/studentsPage.ts';
import { attempt } from '../../core/errors.ts';
import type { Game } from '../../features/game/game.ts';
import { parsePosition } from '../../features/game/position.ts';
import { Replay } from '../../features/judging/Replay.tsx';
import type { ProgramText } from '../../runners/base/source.ts';
import { LANGUAGES } from '../../runners/languages.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { type Label, locale, t } from '../../ui/i18n/language.ts';
import { solutionsOf } from './solutions.ts';
import type { PanelProps } from './state.ts';

/** The examples that are an input and nothing more, and the user's own if it is one of the game's. */
function inputsOf(game: Game, customInput: string | undefined): [Label, string | undefined][] {
  const plain = game.examples.filter(({ scene }) => Object.keys(scene).every((key) => key === 'input'));
  const inputs = plain.map(({ name, scene }): [Label, string | undefined] => [name, scene.input]);
  const isPlayable = customInput?.trim() && attempt(() => parsePosition(game, { in: customInput })).value;
  return isPlayable ? [...inputs, ['code-tab-own', customInput]] : inputs;
}

function rightRunOf(game: Game, input: string | undefined): Params {
  const scene = game.parse({ in: input });
  return game.print(game.rightRun?.(scene) ?? scene);
}

export function Solution({ game, state: { stepper }, drafts, send }: PanelProps & { game: Game }) {
  const stepping = stepper.current.value;
  const inputs = inputsOf(game, drafts.own?.text);
  const [chosen, setChosen] = useState(inputs[0]?.[0]);
  const show = (source: ProgramText, name: Label | undefined) => {
    setChosen(name);
    void stepper.open({
      source,
      params: rightRunOf(game, inputs.find(([label]) => label === name)?.[1]),
      isSolution: true,
    });
  };
  return (
    <>
      {!stepping && <p class="notes">{t('solution-about')}</p>}
      <div class="row solution-bar">
        {solutionsOf(game.id, locale.value).map((source) => (
          <Button
            key={source.language}
            label={
              stepping
                ? LANGUAGES[source.language].name
                : t('solution-show', { language: LANGUAGES[source.language].name })
            }
            pressed={stepping && stepping.source.language === source.language}
            onClick={() => show(source, chosen)}
          />
        ))}
        {stepping && chosen && (
          <Select
            bare
            label={t('sample-input')}
            value={chosen}
            options={inputs.map(([name]) => [name, t(name)])}
            onCommit={(name) => show(stepping.source, name)}
          />
        )}
      </div>
      {!stepping && (
        <div class="row students-copy">
          <Button class="link" label={t('solution-students-copy')} onClick={() => saveStudentsCopy(send)} />
          <p class="soft small">{t('solution-students-copy-about')}</p>
        </div>
      )}
      {stepping?.params && (
        <Replay game={game} params={stepping.params} isWrong={false} stepper={stepper} send={send} />
      )}
    </>
  );
}
