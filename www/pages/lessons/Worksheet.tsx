// A lesson on paper: the questions, or the key with its reasons and the teacher's notes.

import { useMemo } from 'preact/hooks';
import { Differences } from '../../features/game/Differences.tsx';
import type { Game } from '../../features/game/game.ts';
import { viewOf } from '../../features/game/position.ts';
import { differencesOf } from '../../features/game/rules.ts';
import {
  type Asking,
  gistOf,
  isAsking,
  type Lesson,
  opensProblem,
  questionsIn,
  type Slide,
  titleOf,
} from '../../features/lesson/lesson.ts';
import { openLevel } from '../../features/level/level.ts';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import { hasCodeChoices } from './blank.ts';
import { Opening } from './Opening.tsx';
import { PaperBar, type PaperProps } from './PaperBar.tsx';
import { noteOf } from './Plan.tsx';
import { SlideCode } from './SlideCode.tsx';
import { audienceOf, choicesOf, gameOf, givenFor, keyOf, type OpenSlide, useSlide } from './slide.ts';
import { Rungs } from './Write.tsx';

interface ExerciseProps {
  slide: Asking;
  opened: OpenSlide;
  /** The sheet has already given the rules that it needs. */
  briefed?: boolean;
}

export function Exercise({ slide, opened, briefed }: ExerciseProps) {
  const { game, before } = opened;
  const view = viewOf(game, before, audienceOf(slide, 'paper', true));
  const [choices, given] = [choicesOf(slide, opened), givenFor(slide, opened)];
  const hasRules = slide.kind ? slide.beside === 'rules' : !briefed;
  const hasStage = !slide.kind || slide.beside === 'game' || slide.beside === 'run';
  const isCode = slide.kind && hasCodeChoices(slide);
  return (
    <>
      {given && <p>{given}</p>}
      {(slide.kind || !slide.statesRules) && <Differences differences={differencesOf(game, before.scene)} />}
      {hasRules && <game.Brief {...view} />}
      {slide.kind && <SlideCode slide={slide} />}
      {hasStage && (
        <div class={`figure game-${game.id}`}>
          <game.Stage {...view} />
        </div>
      )}
      <p class={`row ticks ${slide.kind === 'order' ? 'lines' : ''}`}>
        {choices.length ? (
          choices.map(({ letter, label }) => (
            <span key={letter}>
              <b>{letter}.</b> {isCode ? <code>{label}</code> : label}
            </span>
          ))
        ) : (
          <i />
        )}
      </p>
    </>
  );
}

function LevelFigure({ game, number }: { game: Game; number: number }) {
  const level = useMemo(() => openLevel(game, { level: String(number) }), [game, number]);
  // A game that is played against someone's habits has nothing to show before it begins.
  if (!level.model.inputSize) return null;
  return (
    <div class={`figure game-${game.id}`}>
      <game.Stage {...viewOf(game, level, { hidden: true, peeking: false, place: 'paper' })} />
    </div>
  );
}

function Note({ slide }: { slide: Slide }) {
  return slide.note ? <p class="soft small">{noteOf(slide)}</p> : null;
}

function isBriefed({ problem, slides }: Lesson, index: number): boolean {
  const facts = (slide: Slide | undefined) =>
    slide && !slide.kind && [slide.game, slide.params.rules, slide.ask].join();
  const slide = slides[index] as Asking;
  return (!!problem && !slide.params.rules) || facts(slides[index - 1]) === facts(slide);
}

interface ItemProps {
  lesson: Lesson;
  index: number;
  games: Game[];
  isKey: boolean;
}

function Item({ lesson, index, games, isKey }: ItemProps) {
  const slide = lesson.slides[index] as Slide;
  const { value: opened, error } = useSlide(isAsking(slide) ? slide : undefined, games);
  if (slide.kind === 'level' || slide.kind === 'watch') {
    return (
      <div class="exercise stack">
        <h2>{gistOf(slide)}</h2>
        {slide.kind === 'level' && !isKey && <LevelFigure game={gameOf(slide, games)} number={slide.level} />}
        {isKey ? (
          <Note slide={slide} />
        ) : (
          <p class="row ticks">
            {t(`worksheet-${slide.kind}`)} <i class="wide" />
          </p>
        )}
      </div>
    );
  }
  if (!isAsking(slide)) {
    return (
      <div class="exercise stack text-slide">
        {slide.heading && <h2>{slide.heading}</h2>}
        <p>{slide.text}</p>
        {slide.kind === 'write' && <Rungs slide={slide} />}
        {isKey && <Note slide={slide} />}
      </div>
    );
  }
  const key = opened && keyOf(slide, opened);
  return (
    <div class="exercise stack">
      <h2>
        {questionsIn(lesson, index + 1)}. {slide.question}
      </h2>
      <Alert error={error} />
      {opened && !isKey && <Exercise slide={slide} opened={opened} briefed={isBriefed(lesson, index)} />}
      {isKey && slide.kind && <SlideCode slide={slide} isRevealed />}
      {isKey && key && <p class="outcome">{key}</p>}
      {isKey && <p>{slide.reason}</p>}
      {isKey && <Note slide={slide} />}
    </div>
  );
}

export function Worksheet(props: PaperProps) {
  const { open, games } = props;
  const isKey = open.view === 'key';
  // The key leaves out the same questions, so that its numbers are the sheet's.
  const lesson = { ...open.lesson, slides: open.lesson.slides.filter((slide) => !slide.offPaper) };
  return (
    <main class="page paper" tabIndex={-1}>
      <PaperBar {...props} />
      <h1>{t('labelled', { label: t(isKey ? 'answer-key' : 'worksheet'), value: titleOf(lesson) })}</h1>
      {!isKey && (
        <p class="row ticks">
          {t('column-name')} <i /> {t('student-number')} <i />
        </p>
      )}
      {lesson.slides.map((slide, index) => [
        !isKey && slide.kind !== 'text' && opensProblem(lesson, index) && (
          <div key={`problem ${index}`} class="stack opening">
            <Opening game={gameOf(slide, games)} level={2} />
          </div>
        ),
        <Item key={index} lesson={lesson} index={index} games={games} isKey={isKey} />,
      ])}
    </main>
  );
}
