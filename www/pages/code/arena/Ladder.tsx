// The opponents, from the first of the game's levels up to best play, and how the bot did against each.
import { arenaInfo, type HousePlayer } from '../../../core/core.ts';
import { ProblemPart } from '../../../features/statement/Statement.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { MatchReport } from './MatchReport.tsx';
import { foulsOf, isFixed, type LadderMatch, rungsClimbed, tellingMoment } from './match.ts';
import { isStale } from './shown.ts';
import type { BotState, PanelProps } from './state.ts';

const STANDINGS = { won: 'check', drawn: 'minus', lost: 'close' } as const;

function Rung({ state: { stage, gym, stepper }, house, rung }: { state: BotState; house: HousePlayer; rung: number }) {
  const match = gym.latest.value?.ladder?.[rung];
  const name = stage.houseName(house);
  const face = (
    <>
      <stage.Face fighter={{ name, house }} />
      <b>{name}</b>
    </>
  );
  if (!match) return <div class="rung">{face}</div>;
  const { won, drawn, lost, points } = match.tally;
  // A lead over best play is only luck, and earns no tick.
  const standing = points > 0 && isFixed(house) ? 'won' : points < 0 ? 'lost' : 'drawn';
  const watch = () => {
    stepper.close();
    gym.watched.value = { rung, ...tellingMoment(match) };
  };
  return (
    <button
      type="button"
      class="rung"
      data-outcome={standing}
      aria-current={gym.watched.value.rung === rung}
      data-testid="rung"
      data-tally={`${won} ${drawn} ${lost}`}
      onClick={watch}
    >
      <span class="outcome">
        <Icon name={foulsOf(match).length ? 'alert' : STANDINGS[standing]} />
      </span>
      {face}
      <span aria-hidden="true">{t('bot-tally-short', { won, drawn, lost })}</span>
      <span class="unseen">{t('bot-tally', { won, drawn, lost })}</span>
    </button>
  );
}

function headline({ stage }: BotState, ladder: LadderMatch[]): string {
  const [climbed, rungs] = [rungsClimbed(ladder), ladder.filter(({ house }) => isFixed(house)).length];
  const next = ladder[climbed];
  if (!next || !isFixed(next.house)) return t('bot-at-top');
  return t('bot-climbed', { climbed, rungs, next: stage.houseName(next.house) });
}

export function Ladder(props: PanelProps) {
  const { state } = props;
  const { gym } = state;
  const [{ ladder: opponents, games }, fight] = [arenaInfo(), gym.latest.value];
  const match = fight?.ladder?.[gym.watched.value.rung];
  if (fight?.error) return null;
  return (
    <>
      {!fight && !gym.unavailable.value && <p class="notes">{t('bot-intro', { games })}</p>}
      <div class={`climb ${isStale(state) ? 'stale' : ''}`}>
        <h2 aria-live="polite" data-testid="climbed">
          {fight?.ladder && headline(state, fight.ladder)}
        </h2>
        <ol class="opponents" aria-label={t('bot-tab-ladder')}>
          {opponents.map((house, rung) => (
            <li key={house} style={{ '--rung': rung }}>
              <Rung {...{ state, house, rung }} />
            </li>
          ))}
        </ol>
      </div>
      {!fight && <ProblemPart problem={state.problem} part="rules" />}
      {match && <MatchReport {...props} match={match} />}
    </>
  );
}
