// How a student did on their own, with a way back to each question.
import { useMemo } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import type { Game } from '../../features/game/game.ts';
import { isAsking, questionsIn } from '../../features/lesson/lesson.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import { stopIndex, stopsOf } from './progress.ts';
import { isRightAnswer, openSlides } from './slide.ts';
import type { LessonsIntent, OpenLesson } from './state.ts';

export function Score({
  open: { lesson, source, progress },
  games,
  send,
}: {
  open: OpenLesson;
  games: Game[];
  send: Send<LessonsIntent>;
}) {
  const all = useMemo(() => openSlides(lesson, games), [lesson]);
  const marks = lesson.slides.flatMap((slide, index) => {
    const opened = all[index];
    if (!opened || !isAsking(slide)) return [];
    const isRight = isRightAnswer(slide, opened, progress.answers[index]);
    return isRight === undefined ? [] : { index, question: slide.question, isRight };
  });
  const stops = stopsOf(lesson, true);
  const back = (slide: number) => stopIndex(stops, { slide, stage: 'reason' }) - stopIndex(stops, progress);
  return (
    <div class="reading stack score" tabIndex={0}>
      <h2 class="asked" data-testid="score">
        {t('your-score', { right: marks.filter(({ isRight }) => isRight).length, count: marks.length })}
      </h2>
      {marks.map(({ index, question, isRight }) => (
        <button key={index} type="button" class="line" onClick={() => send({ type: 'step', by: back(index) })}>
          <b class={isRight ? 'good' : 'bad'}>
            <Icon name={isRight ? 'check' : 'close'} /> {t(isRight ? 'verdict-accepted' : 'verdict-wrong')}
          </b>
          <span>
            {questionsIn(lesson, index + 1)}. {question}
          </span>
        </button>
      ))}
      <Button label={t('lesson-again')} onClick={() => send({ type: 'show', params: { ...source, mode: 'alone' } })} />
    </div>
  );
}
