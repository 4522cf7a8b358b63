// One match of the ladder: what to learn from it, each of its games, and one of them on the stage.
import { useRef } from 'preact/hooks';
import { arenaInfo } from '../../../core/core.ts';
import { weaknessInWords } from '../../../features/arena/words.ts';
import { Replay } from '../../../features/judging/Replay.tsx';
import { StepButton } from '../../../features/stepping/StepButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { inSequence, t } from '../../../ui/i18n/language.ts';
import { Translatable } from '../../../ui/Text.tsx';
import { FoulNote } from './FoulNote.tsx';
import { foulsOf, isFixed, type LadderMatch, type Moment, outcomesOf, tellingMoment } from './match.ts';
import { isStale, sceneOf, stepRequest } from './shown.ts';
import type { PanelProps } from './state.ts';
import { WayToWin } from './WayToWin.tsx';

interface MatchProps extends PanelProps {
  match: LadderMatch;
}

const PIPS = { won: 'check', drawn: 'minus', lost: 'close', fouled: 'alert' } as const;

/** For a match in which the bot did not foul. */
function advice(match: LadderMatch, opponent: string): string {
  const [{ weakness }, { drawn, lost }] = [match, match.tally];
  if (!isFixed(match.house))
    return inSequence([t('bot-best-play'), weakness && weaknessInWords(weakness, opponent), t('bot-how-to-mix')]);
  if (drawn > lost) return t('bot-draws', { opponent, drawn, turns: arenaInfo().turns });
  // There is no need to mix against an opponent who never learns.
  if (weakness) return weaknessInWords({ ...weakness, callsForMix: false }, opponent);
  return t(lost ? 'bot-no-habit' : 'bot-swept', { opponent });
}

export function MatchReport({ match, state, send, fight, goTo }: MatchProps) {
  const { game: stageGame, stage, gym, stepper } = state;
  const [{ house }, opponent] = [match, stage.houseName(match.house)];
  const watched = gym.watched.value;
  const games = useRef<HTMLDivElement>(null);
  const fouls = foulsOf(match);
  const foul = fouls.find(({ game }) => game === watched.game) ?? fouls[0];
  const pointedAt = foul ?? tellingMoment(match);
  const watch = ({ game, turn }: Moment) => {
    stepper.close();
    gym.watched.value = { rung: watched.rung, game, turn };
    // On a phone the stage is below the fold.
    games.current?.scrollIntoView();
  };
  const requestForWatched = () => {
    const now = gym.watched.peek();
    const played = gym.latest.peek()?.ladder?.[now.rung];
    return played && stepRequest(state, played, now);
  };
  // What is stepped is what is on screen, so an edited bot first plays that game again.
  const step = () => {
    const refought = async () => {
      if (!(await fight())) return undefined;
      gym.watched.value = { ...watched, turn: undefined };
      return requestForWatched();
    };
    void stepper.openLater(isStale(state) ? refought() : Promise.resolve(requestForWatched()));
  };
  return (
    <>
      <p class={`advice ${foul ? 'foul' : ''}`} data-testid="advice">
        {foul ? <FoulNote {...{ foul, state, goTo }} /> : <Translatable text={advice(match, opponent)} />}{' '}
        {pointedAt.turn && (
          <Button
            class="link"
            label={t('bot-watch', { number: pointedAt.game + 1, turn: pointedAt.turn })}
            onClick={() => watch(pointedAt)}
          />
        )}
      </p>
      {!foul && isFixed(house) && match.tally.points <= 0 && (
        <WayToWin key={match} {...{ house, opponent }} ladder={gym.latest.value?.ladder ?? []} />
      )}
      <div ref={games} class="row spread match-games">
        <fieldset class="game-pips" aria-label={t('bot-games')}>
          {outcomesOf(match).map((outcome, game) => (
            <button
              key={game}
              type="button"
              data-outcome={outcome}
              aria-current={game === watched.game}
              aria-label={t(`bot-game-${outcome}`, { number: game + 1 })}
              title={t(`bot-game-${outcome}`, { number: game + 1 })}
              onClick={() => watch({ game, turn: fouls.find((one) => one.game === game)?.turn })}
            >
              <Icon name={PIPS[outcome]} />
            </button>
          ))}
        </fieldset>
        <StepButton stepper={stepper} onOpen={step} />
      </div>
      {/* Each choice of a game plays it from the start, even if it is the same one. */}
      <Replay
        key={watched}
        game={stageGame}
        params={sceneOf(state, match, watched.game)}
        isWrong={false}
        markedStep={watched.turn}
        stepper={stepper}
        send={send}
      />
    </>
  );
}
