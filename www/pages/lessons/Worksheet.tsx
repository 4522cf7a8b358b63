// A lesson on paper: the questions, or the key with its reasons and the teacher's notes.
import { Differences } from '../../shell/game/Differences.tsx';
import type { Game } from '../../shell/game/game.ts';
import { viewOf } from '../../shell/game/position.ts';
import { choicesOf, outcomeOf } from '../../shell/game/question.ts';
import { differencesOf } from '../../shell/game/rules.ts';
import { t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Alert } from '../../shell/ui/Text.tsx';
import type { Lesson, Slide } from './lesson.ts';
import { type OpenSlide, PAPER, useSlide } from './slide.ts';
import type { LessonsIntent } from './state.ts';

/** Longer lists of choices, such as every cell, are left as a blank to fill in. */
const LISTED = 8;

function Key({ slide, opened: { game, quiz } }: { slide: Slide; opened: OpenSlide }) {
  return (
    <>
      {quiz && <p class="outcome">{outcomeOf(game, quiz, undefined).text}</p>}
      <p>{slide.reason}</p>
      {slide.note && <p class="soft small">{t('labelled', { label: t('slide-note'), value: slide.note })}</p>}
    </>
  );
}

function Exercise({ opened: { game, quiz, before }, briefed }: { opened: OpenSlide; briefed: boolean }) {
  const view = viewOf(game, before, PAPER);
  const choices = quiz && quiz.choices.length <= LISTED ? choicesOf(game, quiz) : [];
  return (
    <>
      <Differences differences={differencesOf(game, before.scene)} />
      {!briefed && <game.Brief {...view} />}
      <div class={`figure game-${game.id}`}>
        <game.Stage {...view} />
      </div>
      <p class="row ticks">
        {choices.length ? choices.map(([choice, label]) => <span key={choice}>{label}</span>) : <i />}
      </p>
    </>
  );
}

function Item({ slide, games, briefed, isKey }: { slide: Slide; games: Game[]; briefed: boolean; isKey: boolean }) {
  const { value: opened, error } = useSlide(slide, games);
  if (!opened) return <Alert error={error} />;
  return isKey ? <Key slide={slide} opened={opened} /> : <Exercise opened={opened} briefed={briefed} />;
}

interface WorksheetProps {
  lesson: Lesson;
  isKey: boolean;
  games: Game[];
  send: Send<LessonsIntent>;
}

export function Worksheet({ lesson: { title, slides }, isKey, games, send }: WorksheetProps) {
  const facts = (slide: Slide | undefined) => `${slide?.game} ${slide?.params.rules}`;
  return (
    <main class="page paper" tabIndex={-1}>
      <div class="row unprinted">
        <Button primary label={t('print')} onClick={() => print()} />
        <Button
          label={t(isKey ? 'worksheet' : 'answer-key')}
          onClick={() => send({ type: 'medium', medium: isKey ? 'worksheet' : 'key' })}
        />
        <Button label={t('lessons-all')} onClick={() => send({ type: 'list' })} />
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
          <Item slide={slide} games={games} briefed={facts(slides[i - 1]) === facts(slide)} isKey={isKey} />
        </div>
      ))}
    </main>
  );
}
