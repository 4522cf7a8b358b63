import { arenaInfo } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import type { ShownBout } from '../game/game.ts';
import { ChampionsLosses } from './Beatable.tsx';
import { boutsOfChallenge, boutsOfMatch } from './bouts.ts';
import { roundOf } from './bracket.ts';
import { Champion } from './Champion.tsx';
import { Circle } from './Circle.tsx';
import type { Contest } from './contest.ts';
import { GameStrip } from './GameStrip.tsx';
import { Bracket, FaceOff } from './KnockoutSlides.tsx';
import { Matrix, MatrixLegend } from './Matrix.tsx';
import { Mix } from './Mix.tsx';
import { PlayedBout } from './PlayedBout.tsx';
import { NAMED_ROWS, type Slide } from './slides.ts';
import { Batch, Top } from './TableSlides.tsx';

function Opening({ contest: { title, className, entrants, matches, game } }: { contest: Contest }) {
  const Face = game.arena?.Face;
  // The entrants come in the order of their students, which says nothing of the table.
  return (
    <>
      <p class="aside-line">{className}</p>
      <h2>{title}</h2>
      <div class="line-up" style={{ '--size': Math.min(5, 15 / Math.sqrt(entrants.length)) }}>
        {Face && entrants.map((fighter) => <Face key={fighter.id} fighter={fighter} />)}
      </div>
      <p class="verdict-line">
        {t('show-counts', {
          bots: entrants.length,
          matches: matches.length,
          games: matches.length * arenaInfo().games,
        })}
      </p>
      <p class="aside-line">{t('show-points-are')}</p>
    </>
  );
}

function MatrixSlide({ contest, rows }: { contest: Contest; rows: number }) {
  const hasNames = rows <= NAMED_ROWS;
  return (
    <>
      <Matrix {...{ contest, rows, hasNames }} />
      <div>
        <h2>{t('beats-heading')}</h2>
        <p>{t(rows < contest.entrants.length ? 'beats-top' : 'beats-all', { count: rows })}</p>
        <MatrixLegend />
        <p class="soft">{t(hasNames ? 'beats-figures' : 'beats-upsets')}</p>
      </div>
    </>
  );
}

interface SlideViewProps {
  contest: Contest;
  slide: Slide;
  isSettled: boolean;
  isHurried: boolean;
  onSettled(): void;
}

export function SlideView({ contest, slide, isSettled, isHurried, onSettled }: SlideViewProps) {
  const { game, tournament } = contest;
  const ring = (shown: ShownBout | undefined) => {
    const params = shown && game.arena?.sceneOf(shown);
    const pace = isSettled ? 'over' : isHurried ? 'hurried' : 'whole';
    return params && <PlayedBout key={JSON.stringify(params)} {...{ game, params, pace }} onOver={onSettled} />;
  };
  // One game out of its match goes without the score, which would tell how the match is going.
  const alone = (shown: ShownBout | undefined) => ring(shown && { ...shown, score: undefined });
  switch (slide.kind) {
    case 'opening':
      return <Opening contest={contest} />;
    case 'batch':
      return <Batch contest={contest} from={slide.from} to={slide.to} />;
    case 'top':
      return <Top contest={contest} row={slide.row} isSettled={isSettled} />;
    case 'bracket':
      return <Bracket contest={contest} decided={slide.decided} />;
    case 'highlight': {
      const { match } = slide;
      const heading = t('show-highlight', { round: t(`round-${roundOf(tournament, match)}`) });
      return alone(boutsOfMatch(contest, match.played, heading)[match.highlight]);
    }
    case 'versus':
    case 'result':
      return <FaceOff contest={contest} match={slide.match} isDecided={slide.kind === 'result'} />;
    case 'final': {
      const bouts = boutsOfMatch(contest, slide.match.played, t('round-final'));
      return (
        <>
          {ring(bouts[slide.game])}
          <GameStrip bouts={bouts} current={slide.game} told={slide.game + Number(isSettled)} />
        </>
      );
    }
    case 'champion':
      return <Champion contest={contest} champion={slide.champion} isSettled={isSettled} />;
    case 'matrix':
      return <MatrixSlide contest={contest} rows={slide.rows} />;
    case 'circle':
      return (
        <>
          <h2>{t('circle-heading')}</h2>
          <Circle contest={contest} circle={slide.circle} />
          <p class="aside-line">{t('circle-moral')}</p>
        </>
      );
    case 'beatable':
      return (
        <>
          <h2>{t('beatable-heading')}</h2>
          <ChampionsLosses contest={contest} champion={slide.champion} />
        </>
      );
    case 'challenge': {
      const { bouts, game: shown } = boutsOfChallenge(contest, slide.champion);
      return alone(bouts[shown]);
    }
    case 'lesson':
      return <Mix />;
  }
}
