import { solve } from '../../core/core.ts';
import { gameInfo } from '../../core/games.ts';
import type { Game } from '../../features/game/game.ts';
import { ProblemPart } from '../../features/statement/Statement.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Texts } from '../../ui/Verdict.tsx';

/** The problem as a lesson gives it, with the sample on which some questions rest. A live game prints no answer. */
export function Opening({ game, level }: { game: Game; level: 2 | 3 }) {
  const { sample, header } = gameInfo(game.id);
  return (
    <>
      <ProblemPart problem={game} part="story" level={level} />
      <ProblemPart problem={game} part="rules" level={level} />
      {!header && (
        <Texts
          texts={[
            [t('lesson-sample-input'), sample],
            [t('lesson-sample-output'), solve(game.id, '', sample)],
          ]}
        />
      )}
    </>
  );
}
