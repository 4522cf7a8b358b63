// The stops of a lesson that are only read: the problem, a text, what to write, and the score.
import type { Send } from '../../app/session/intents.ts';
import type { Game } from '../../features/game/game.ts';
import { CARD, parsePosition, viewOf } from '../../features/game/position.ts';
import type { Slide } from '../../features/lesson/lesson.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Opening } from './Opening.tsx';
import { Score } from './Score.tsx';
import { gameOf } from './slide.ts';
import type { LessonsIntent, OpenLesson } from './state.ts';
import { openCode, Rungs } from './Write.tsx';

function Cast({ game }: { game: Game }) {
  return (
    <div class={`cast game-${game.id}`} aria-hidden="true">
      <game.Stage {...viewOf(game, parsePosition(game, { at: '0' }), CARD)} />
    </div>
  );
}

export function Reading({ open, games, send }: { open: OpenLesson; games: Game[]; send: Send<LessonsIntent> }) {
  const { lesson, progress } = open;
  const slide = lesson.slides[progress.slide] as Slide;
  if (progress.stage === 'score') return <Score open={open} games={games} send={send} />;
  if (slide.kind === 'text') {
    return (
      <div class="reading text-slide" tabIndex={0}>
        {slide.heading && <h2 class="asked">{slide.heading}</h2>}
        <p>{slide.text}</p>
      </div>
    );
  }
  const game = gameOf(slide, games);
  if (slide.kind === 'write') {
    // Next does whichever this button does not.
    const other =
      progress.alone && slide.rung
        ? { label: t('lesson-skip'), onClick: () => send({ type: 'step', by: 1 }) }
        : { label: t('write-start'), onClick: () => openCode(progress, slide, send) };
    return (
      <div class="reading stack write-slide" tabIndex={0}>
        <h2 class="asked">{slide.heading}</h2>
        <p>{slide.text}</p>
        <Rungs slide={slide} />
        {progress.slide < lesson.slides.length - 1 && <Button {...other} />}
        <Cast game={game} />
      </div>
    );
  }
  return (
    <div class="reading opening" tabIndex={0}>
      <h2 class="asked">{t(game.name)}</h2>
      <Opening game={game} level={3} />
      <Cast game={game} />
    </div>
  );
}
