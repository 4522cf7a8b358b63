// A lesson on paper: the questions, or the key with its reasons and the teacher's notes.

import type { View } from '../../shell/game/game.ts';
import { choiceText, rightText } from '../../shell/game/Question.tsx';
import { t } from '../../shell/i18n/language.ts';
import { SETTLED } from '../../shell/playback/playhead.ts';
import { change, show } from '../../shell/session/session.ts';
import { Alert, Button } from '../../shell/ui/controls.tsx';
import type { Lesson, Slide } from './lesson.ts';
import { useSlide } from './useSlide.ts';

/** Longer lists of choices, such as every cell, are left as a blank to fill in. */
const LISTED = 8;

function Exercise({ slide, briefed, isKey }: { slide: Slide; briefed: boolean; isKey: boolean }) {
  const { value: opened, problem } = useSlide(slide);
  if (!opened) return <Alert problem={problem} />;
  const {
    quiz,
    before: { game, model, params, at },
  } = opened;
  const view: View = { model, params, at, progress: SETTLED, concealed: true, still: true, printed: true };
  if (isKey) {
    return (
      <>
        {quiz && <p class="outcome">{t('outcome-answer', { answer: rightText(quiz) })}</p>}
        <p>{slide.reason}</p>
        {slide.note && <p class="soft small">{t('labelled', { label: t('slide-note'), value: slide.note })}</p>}
      </>
    );
  }
  const choices = quiz && quiz.choices.length <= LISTED ? quiz.choices : [];
  return (
    <>
      {!briefed && <game.Brief {...view} />}
      <div class={`figure game-${game.id}`}>
        <game.Stage {...view} />
      </div>
      <p class="row ticks">
        {choices.length ? choices.map((choice) => <span key={choice}>{choiceText(choice)}</span>) : <i />}
      </p>
    </>
  );
}

export function Worksheet({ lesson: { title, slides }, isKey }: { lesson: Lesson; isKey: boolean }) {
  const facts = (slide: Slide | undefined) => `${slide?.game} ${slide?.params.rules}`;
  return (
    <main class="page paper">
      <div class="row unprinted">
        <Button primary label={t('print')} onClick={() => print()} />
        <Button
          label={t(isKey ? 'worksheet' : 'answer-key')}
          onClick={() => change({ view: isKey ? 'worksheet' : 'key' })}
        />
        <Button label={t('lessons-all')} onClick={() => show({ route: 'lessons', params: {} })} />
      </div>
      <h1>{t('labelled', { label: t(isKey ? 'answer-key' : 'worksheet'), value: title || t('lesson-untitled') })}</h1>
      {!isKey && (
        <p class="row ticks">
          {t('column-name')} <i /> {t('student-number')} <i />
        </p>
      )}
      {slides.map((slide, i) => (
        <div key={i} class="exercise stack">
          <h2>
            {i + 1}. {slide.question}
          </h2>
          <Exercise slide={slide} briefed={facts(slides[i - 1]) === facts(slide)} isKey={isKey} />
        </div>
      ))}
    </main>
  );
}
