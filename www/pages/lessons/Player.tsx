// A lesson in class. Each slide has three stages: the question, the reveal and the reason.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Differences } from '../../shell/game/Differences.tsx';
import { Guess, OutcomeText } from '../../shell/game/Guess.tsx';
import type { Game } from '../../shell/game/game.ts';
import { printPosition, viewOf } from '../../shell/game/position.ts';
import { choicesOf, outcomeOf } from '../../shell/game/question.ts';
import { differencesOf } from '../../shell/game/rules.ts';
import { t } from '../../shell/i18n/language.ts';
import { Playhead } from '../../shell/playback/playhead.ts';
import type { Send } from '../../shell/session/intents.ts';
import { orNotice } from '../../shell/session/notices.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Check } from '../../shell/ui/Field.tsx';
import { NEXT, PREVIOUS, useShortcuts } from '../../shell/ui/keys.ts';
import { Alert, Translatable } from '../../shell/ui/Text.tsx';
import type { Lesson, Slide } from './lesson.ts';
import { CLASS, type OpenSlide, useSlide } from './slide.ts';
import type { LessonsIntent, OpenLesson } from './state.ts';

/** A reveal of many steps is hurried to take about this many of them. */
const LONGEST_REVEAL = 6;
const NEXT_LABELS = { question: 'reveal', reveal: 'lesson-why', reason: 'lesson-next' } as const;

interface PlayerProps {
  lesson: Lesson;
  open: OpenLesson;
  /** It came from a link or a file, and is not the teacher's own. */
  canCopy: boolean;
  games: Game[];
  send: Send<LessonsIntent>;
}

/** The reveal plays when it is reached from the question, and not when it is come back to. */
function useReveal({ before, after }: OpenSlide, asking: boolean): Playhead {
  const playhead = useMemo(() => new Playhead(), []);
  const wasAsked = useRef(false);
  wasAsked.current ||= asking;
  useLayoutEffect(() => {
    const hurry = Math.max(1, (after.at - before.at) / LONGEST_REVEAL);
    if (asking || !wasAsked.current) playhead.jump(asking ? before.at : after.at);
    else playhead.glide(before.at, after.at, (step) => after.model.pace(step) / hurry);
    return () => playhead.jump(before.at);
  }, [before, asking]);
  return playhead;
}

interface SlideProps extends Pick<PlayerProps, 'open' | 'send'> {
  slide: Slide;
  opened: OpenSlide;
  withNote: boolean;
}

function SlideView({ slide, opened, open: { stage, guess }, withNote, send }: SlideProps) {
  const { game, quiz, before, after } = opened;
  const asking = stage === 'question';
  const playhead = useReveal(opened, asking);
  const position = asking ? before : { ...after, at: Math.min(playhead.step.value, after.at) };
  const still = viewOf(game, position, CLASS);
  const view = asking ? still : { ...still, progress: playhead.progress };
  const toPlayground = () =>
    send({ type: 'open', link: { route: game.id, params: printPosition(game, asking ? before : after) } });
  return (
    <>
      <div class={`board game-${game.id} ${position.scene.comparison ? 'comparing' : ''}`}>
        <section class="card stage" aria-label={t('stage')}>
          <h2 class="sentence" aria-live="polite" aria-atomic="true">
            <Translatable text={asking ? slide.question : game.sentence(position, CLASS)} />
          </h2>
          <Differences differences={differencesOf(game, position.scene)} />
          <game.Stage {...view} />
          {quiz && asking && (
            <Guess
              choices={choicesOf(game, quiz)}
              guess={guess}
              onGuess={(chosen) => send({ type: 'guess', guess: chosen })}
            />
          )}
          <div role="status">
            {quiz && !asking && <OutcomeText outcome={outcomeOf(game, quiz, guess)} />}
            {asking && guess !== undefined && !quiz?.choices.length && (
              <p class="outcome">{t('committed', { guess })}</p>
            )}
          </div>
        </section>
        {game.Lower && (
          <div class="card lower">
            <game.Lower {...view} />
          </div>
        )}
      </div>
      <div class="side">
        <section class="card panel" aria-label={t('side-panel')} tabIndex={0}>
          <div aria-live="polite">
            {stage === 'reason' && (
              <p class="reason">
                <Translatable text={slide.reason} />
              </p>
            )}
          </div>
          {stage === 'reason' ? <game.Why {...view} /> : <game.Brief {...view} />}
          {withNote && <p class="notes small">{t('labelled', { label: t('slide-note'), value: slide.note })}</p>}
          <Button class="aside" label={t('slide-open')} onClick={toPlayground} />
        </section>
      </div>
    </>
  );
}

export function Player({ lesson, open, canCopy, games, send }: PlayerProps) {
  const withNotes = useSignal(false);
  const slide = lesson.slides[open.slide] as Slide;
  const { value: opened, error } = useSlide(slide, games);
  const isFirst = open.slide === 0 && open.stage === 'question';
  const isLast = open.slide === lesson.slides.length - 1 && open.stage === 'reason';
  const step = (by: number) => () => send({ type: 'step', by });
  const leave = () => send({ type: 'list' });
  useShortcuts([
    { keys: [...NEXT, ' '], label: 'lesson-next', run: step(1) },
    { keys: PREVIOUS, label: 'lesson-back', run: step(-1) },
    { keys: ['Home'], label: 'to-start', run: step(-Infinity) },
  ]);

  return (
    <main class="playground lesson" tabIndex={-1}>
      {opened && (
        <SlideView
          key={`${open.source.ready?.id} ${open.slide}`}
          slide={slide}
          opened={opened}
          open={open}
          withNote={withNotes.value}
          send={send}
        />
      )}
      <Alert error={error} />
      <section class="timeline" aria-label={t('timeline')}>
        <div class="transport">
          <Button repeats icon="back" label={t('lesson-back')} disabled={isFirst} onClick={step(-1)} />
          <Button
            primary
            repeats={!isLast}
            class="next"
            icon="forward"
            label={t(isLast ? 'lesson-finish' : NEXT_LABELS[open.stage])}
            onClick={isLast ? leave : step(1)}
          />
        </div>
        <h1>{lesson.title || t('lesson-untitled')}</h1>
        <strong data-testid="position">
          <Translatable text={t('position-slide', { at: open.slide + 1, length: lesson.slides.length })} />
        </strong>
        <div class="row aside">
          <Check label={t('slide-note')} value={withNotes.value} onCommit={(on) => (withNotes.value = on)} />
          {canCopy && (
            <Button label={t('lesson-copy')} onClick={() => orNotice(send, { type: 'copyToMine', lesson })} />
          )}
          <Button label={t('lessons-all')} onClick={leave} />
        </div>
      </section>
    </main>
  );
}
