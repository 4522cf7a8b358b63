// A lesson on screen, for a class or for one student: its slides, and the bar that moves through them.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import type { Game } from '../../features/game/game.ts';
import { CARD, parsePosition, printPosition, viewOf } from '../../features/game/position.ts';
import { isAsking, LETTERS, questionsIn, type Slide, titleOf } from '../../features/lesson/lesson.ts';
import { ProblemPart } from '../../features/statement/Statement.tsx';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/Field.tsx';
import { type Label, t } from '../../ui/i18n/language.ts';
import { NEXT, PREVIOUS, useShortcuts } from '../../ui/keys.ts';
import { Alert, Translatable } from '../../ui/Text.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { lineAfter, stopIndex, stopsOf } from './progress.ts';
import { Question } from './Question.tsx';
import { Score } from './Score.tsx';
import { answerFrom, type Choice, choicesOf, gameOf, useSlide } from './slide.ts';
import type { LessonsIntent, OpenLesson } from './state.ts';
import { openStarter, Rungs } from './Write.tsx';

interface PlayerProps {
  open: OpenLesson;
  games: Game[];
  send: Send<LessonsIntent>;
}

interface BarProps extends PlayerProps {
  /** The choices, while they can be chosen. */
  choices: Choice[];
  /** What a student alone would hand in, once they have chosen. */
  answer: string | undefined;
  children?: ComponentChildren;
}

function nextLabel({ lesson, progress }: OpenLesson, isOwed: boolean): Label {
  const stops = stopsOf(lesson, progress.alone);
  const next = stops[stopIndex(stops, progress) + 1];
  if (!next)
    return lesson.slides[progress.slide]?.kind === 'write' && progress.stage !== 'score'
      ? 'write-start'
      : 'lesson-finish';
  if (next.stage === 'score') return 'lesson-score';
  if (isOwed) return 'submit';
  if (progress.stage === 'question' && next.slide === progress.slide) return 'reveal';
  return next.stage === 'reason' ? 'lesson-why' : 'lesson-next';
}

function positionOf({ lesson, progress }: OpenLesson): string {
  if (progress.stage === 'problem') return t('lesson-problem');
  if (progress.stage === 'score' || !isAsking(lesson.slides[progress.slide])) return '';
  return t('position-slide', { at: questionsIn(lesson, progress.slide + 1), length: questionsIn(lesson) });
}

/** Scrolls a long text on, since a clicker has no other way to. Returns whether there was more to show. */
function scrollsOn(): boolean {
  const box = document.querySelector('.reading');
  if (!box || box.scrollTop + box.clientHeight >= box.scrollHeight - 8) return false;
  box.scrollBy(0, 0.8 * box.clientHeight);
  return true;
}

function Bar({ open, choices, answer, send, children }: BarProps) {
  const { lesson, progress } = open;
  const slide = lesson.slides[progress.slide] as Slide;
  const isOwed = progress.alone && choices.length > 0;
  const label = nextLabel(open, isOwed);
  const counted = progress.hands[progress.slide]?.reduce((sum, count) => sum + count, 0);
  const step = (by: number) => () => send({ type: 'step', by });
  const next = () => {
    if (label === 'write-start' && slide.kind === 'write') openStarter(slide, send);
    else if (!isOwed) send({ type: 'step', by: 1 });
    else if (answer) send({ type: 'answer', letter: answer });
  };
  const finish = () => {
    send({ type: 'present', on: false });
    send({ type: 'show', params: {} });
  };
  const choose = (key: string) => {
    const guess = choices.find(({ letter }) => letter === key)?.value;
    if (guess) send({ type: 'guess', guess });
  };
  const stepsLine = (by: number) => {
    const line = lineAfter(progress, lesson, by);
    if (line !== undefined) send({ type: 'line', line });
    return line !== undefined;
  };
  const letters = slide.kind === 'order' ? choices.map(({ letter }) => letter) : LETTERS;
  useShortcuts([
    {
      keys: [...NEXT, ' '],
      label: 'lesson-next',
      run: () => scrollsOn() || (!(isOwed && answer) && stepsLine(1)) || next(),
    },
    { keys: PREVIOUS, label: 'lesson-back', run: () => stepsLine(-1) || send({ type: 'step', by: -1 }) },
    { keys: ['Home'], label: 'to-start', run: step(-Infinity) },
    ...(progress.alone || slide.kind === 'order' ? [{ keys: letters, label: 'key-choose' as const, run: choose }] : []),
  ]);
  return (
    <section class="timeline" aria-label={t('timeline')}>
      <div class="transport">
        <Button
          repeats
          icon="back"
          label={t('lesson-back')}
          disabled={stopIndex(stopsOf(lesson, progress.alone), progress) === 0}
          onClick={step(-1)}
        />
        <Button
          primary
          repeats={label !== 'lesson-finish' && label !== 'write-start' && !progress.alone}
          class="next"
          icon="forward"
          label={t(label)}
          disabled={isOwed && !answer}
          onClick={label === 'lesson-finish' ? finish : next}
        />
      </div>
      <h1>{titleOf(lesson)}</h1>
      {!!counted && progress.stage !== 'problem' && <span class="soft">{t('hands-counted', { count: counted })}</span>}
      <strong data-testid="position">
        <Translatable text={positionOf(open)} />
      </strong>
      {children}
    </section>
  );
}

function Cast({ game }: { game: Game }) {
  return (
    <div class={`cast game-${game.id}`} aria-hidden="true">
      <game.Stage {...viewOf(game, parsePosition(game, { at: '0' }), CARD)} />
    </div>
  );
}

function Reading({ open, games, send }: PlayerProps) {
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
    return (
      <div class="reading stack write-slide" tabIndex={0}>
        <h2 class="asked">{slide.heading}</h2>
        <p>{slide.text}</p>
        <Rungs game={slide.game} />
        {progress.slide < lesson.slides.length - 1 && (
          <Button label={t('write-start')} onClick={() => openStarter(slide, send)} />
        )}
        <Cast game={game} />
      </div>
    );
  }
  return (
    <div class="reading opening" tabIndex={0}>
      <h2 class="asked">{t(game.name)}</h2>
      <ProblemPart problem={game} part="story" level={3} />
      <ProblemPart problem={game} part="rules" level={3} />
      <Cast game={game} />
    </div>
  );
}

export function Player({ presenting, ...props }: PlayerProps & { presenting: boolean }) {
  const { open, games, send } = props;
  const { lesson, source, ready, progress } = open;
  const withNotes = useSignal(false);
  // A note that was ticked while preparing must not go up on the projector.
  useLayoutEffect(() => void (withNotes.value = false), [presenting]);
  const slide = lesson.slides[progress.slide] as Slide;
  const question = isAsking(slide) && progress.stage !== 'problem' && progress.stage !== 'score' ? slide : undefined;
  const { value: opened, error } = useSlide(question, games);
  useLayoutEffect(() => scrollTo(0, 0), [progress.slide, !question]);
  const isOpen =
    question && opened && progress.stage === 'question' && !(progress.alone && progress.answers[progress.slide]);
  const toGame = () => {
    const position = progress.stage === 'question' ? opened?.before : opened?.after;
    if (opened && position)
      send({ type: 'open', link: { route: opened.game.id, params: printPosition(opened.game, position) } });
  };
  return (
    <main class="lesson" tabIndex={-1}>
      {!question && <Reading key={progress.slide} {...props} />}
      {question && opened && (
        <Question
          key={`${source.lesson} ${source.language} ${progress.slide}`}
          slide={question}
          opened={opened}
          progress={progress}
          send={send}
        />
      )}
      <Alert error={error} />
      {withNotes.value && !progress.alone && slide.note && (
        <p class="notes small">{t('labelled', { label: t('slide-note'), value: slide.note })}</p>
      )}
      <Bar
        {...props}
        choices={isOpen ? choicesOf(question, opened) : []}
        answer={isOpen ? answerFrom(question, opened, progress.guess) : undefined}
      >
        {/* An order that has been handed in would mean something else in the other language. */}
        {ready?.language && !progress.answers.some((answer) => answer?.length > 1) && (
          <LanguageSwitch value={ready.language} onChoose={(language) => send({ type: 'language', language })} />
        )}
        {!progress.alone && (
          <div class="row aside">
            {lesson.slides.some(({ note }) => note) && (
              <Check label={t('slide-note')} value={withNotes.value} onCommit={(on) => (withNotes.value = on)} />
            )}
            <Button class="link small" label={t('slide-open')} disabled={!opened} onClick={toGame} />
            {source.data && (
              <Button
                class="link small"
                label={t('lesson-keep')}
                onClick={() => orNotice(send, { type: 'addLesson', lesson })}
              />
            )}
          </div>
        )}
      </Bar>
    </main>
  );
}
