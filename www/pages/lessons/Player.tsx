// A lesson on screen, for a class or for one student: its slides, and the bar that moves through them.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import { attempt } from '../../core/errors.ts';
import type { Game } from '../../features/game/game.ts';
import { parsePosition, printPosition } from '../../features/game/position.ts';
import { isAsking, questionsIn, type Slide, titleOf } from '../../features/lesson/lesson.ts';
import { LevelPlayer } from '../../features/level/LevelPlayer.tsx';
import { Button } from '../../ui/Button.tsx';
import { Check } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { type Shortcut, useShortcuts } from '../../ui/keys.ts';
import { Alert, Translatable } from '../../ui/Text.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { noteOf } from './Plan.tsx';
import { goBack, lessonShortcuts, nextPress, type OnScreen } from './pressing.ts';
import { stopIndex, stopsOf } from './progress.ts';
import { Question } from './Question.tsx';
import { Reading } from './Reading.tsx';
import { Resume } from './Resume.tsx';
import { answerFrom, choicesOf, gameOf, useSlide } from './slide.ts';
import type { LessonsIntent, OpenLesson } from './state.ts';
import { Watch } from './Watch.tsx';

interface PlayerProps {
  open: OpenLesson;
  games: Game[];
  presenting: boolean;
  send: Send<LessonsIntent>;
}

/** A set of questions counts its questions, and a lesson that is played too counts all its slides. */
function positionOf({ lesson, progress }: OpenLesson): string {
  if (progress.stage === 'problem') return t('lesson-problem');
  if (progress.stage === 'score') return '';
  if (lesson.slides.some(({ kind }) => kind === 'level')) return `${progress.slide + 1} / ${lesson.slides.length}`;
  if (!isAsking(lesson.slides[progress.slide])) return '';
  return t('position-slide', { at: questionsIn(lesson, progress.slide + 1), length: questionsIn(lesson) });
}

function Bar({ children, ...onScreen }: OnScreen & { children: ComponentChildren }) {
  const { lesson, progress } = onScreen.open;
  const { label, run } = nextPress(onScreen);
  const counted = progress.hands[progress.slide]?.reduce((sum, count) => sum + count, 0);
  return (
    <section class="timeline" aria-label={t('timeline')}>
      <div class="transport">
        <Button
          repeats
          icon="back"
          label={t('lesson-back')}
          disabled={stopIndex(stopsOf(lesson, progress.alone), progress) === 0 && !onScreen.watched?.at}
          onClick={() => goBack(onScreen)}
        />
        <Button
          primary={label !== 'lesson-skip' && label !== 'level-show'}
          repeats={label !== 'lesson-finish' && label !== 'write-start' && !progress.alone}
          class="next"
          icon="forward"
          label={t(label)}
          disabled={!run}
          onClick={() => run?.()}
        />
      </div>
      <h1>{titleOf(lesson)}</h1>
      {!!counted && progress.stage !== 'problem' && <span class="soft">{t('hands-counted', { count: counted })}</span>}
      <strong data-testid="position">
        <Translatable text={positionOf(onScreen.open)} />
      </strong>
      {children}
    </section>
  );
}

function Keys({ shortcuts }: { shortcuts: Shortcut[] }) {
  useShortcuts(shortcuts);
  return null;
}

export function Player({ open, games, presenting, send }: PlayerProps) {
  const { lesson, source, ready, progress, level } = open;
  const withNotes = useSignal(false);
  const countsHands = useSignal(progress.hands.length > 0);
  // A note that was ticked while preparing must not go up on the projector.
  useLayoutEffect(() => {
    withNotes.value = false;
  }, [presenting]);
  const slide = lesson.slides[progress.slide] as Slide;
  const shown = progress.stage === 'problem' || progress.stage === 'score' ? undefined : slide;
  const [question, watch] = [isAsking(shown) ? shown : undefined, shown?.kind === 'watch' ? shown : undefined];
  const { value: opened, error } = useSlide(question, games);
  const scene = useMemo(() => attempt(() => watch && parsePosition(gameOf(watch, games), watch.params)), [watch]);
  const watched = scene.value && {
    ...scene.value,
    at: Math.min(progress.line ?? scene.value.at, scene.value.model.length),
  };
  useLayoutEffect(() => scrollTo(0, 0), [progress.slide, !question]);
  const isOpen =
    question && opened && progress.stage === 'question' && !(progress.alone && progress.answers[progress.slide]);
  const onScreen: OnScreen = {
    open,
    choices: isOpen ? choicesOf(question, opened) : [],
    answer: isOpen ? answerFrom(question, opened, progress.guess) : undefined,
    watched,
    send,
  };
  const shortcuts = lessonShortcuts(onScreen);
  const toGame = () => {
    const position = progress.stage === 'question' ? opened?.before : opened?.after;
    if (opened && position)
      send({ type: 'open', link: { route: opened.game.id, params: printPosition(opened.game, position) } });
  };
  const key = `${source.lesson} ${source.language} ${progress.slide}`;
  return (
    <main class="lesson" tabIndex={-1}>
      {progress.alone && <Resume open={open} send={send} />}
      {level ? (
        <LevelPlayer key={key} level={level} shortcuts={shortcuts} send={(intent) => send({ type: 'level', intent })}>
          <Button primary label={t('lesson-next')} onClick={() => nextPress(onScreen).run?.()} />
        </LevelPlayer>
      ) : (
        <Keys shortcuts={shortcuts} />
      )}
      {!question && !watch && !level && <Reading key={key} open={open} games={games} send={send} />}
      {question && opened && (
        <Question key={key} slide={question} countsHands={countsHands.value} {...{ opened, progress, send }} />
      )}
      {watch && watched && <Watch key={key} heading={watch.heading} game={gameOf(watch, games)} position={watched} />}
      <Alert error={error ?? scene.error} />
      {withNotes.value && !progress.alone && slide.note && <p class="notes small">{noteOf(slide)}</p>}
      <Bar {...onScreen}>
        {question && !progress.alone && (
          <Button
            class="shrinks count-hands"
            icon="hand"
            label={t('hands-count')}
            pressed={countsHands.value}
            onClick={() => (countsHands.value = !countsHands.value)}
          />
        )}
        {/* An order that has been handed in would mean something else in the other language. */}
        {ready?.language && !progress.answers.some((answer) => answer?.length > 1) && (
          <LanguageSwitch value={ready.language} onChoose={(language) => send({ type: 'language', language })} />
        )}
        {!progress.alone && (
          <div class="row aside">
            {lesson.slides.some(({ note }) => note) && (
              <Check label={t('slide-note')} value={withNotes.value} onCommit={(on) => (withNotes.value = on)} />
            )}
            {opened && <Button class="link small" label={t('slide-open')} onClick={toGame} />}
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
