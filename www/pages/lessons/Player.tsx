// A lesson in class. Each slide has three stages: the question, the reveal and the reason.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { numberIn } from '../../shell/core/core.ts';
import type { View } from '../../shell/game/game.ts';
import { Choices, Outcome } from '../../shell/game/Question.tsx';
import { t } from '../../shell/i18n/language.ts';
import { Playhead, SETTLED } from '../../shell/playback/playhead.ts';
import { change, current, show } from '../../shell/session/session.ts';
import { Alert, Button, Check } from '../../shell/ui/controls.tsx';
import { clamp } from '../../shell/ui/Drawing.tsx';
import { NEXT, PREVIOUS, pageShortcuts } from '../../shell/ui/keys.ts';
import type { Params } from '../../shell/url/link.ts';
import { copyToMine } from './actions.tsx';
import type { Lesson, Slide } from './lesson.ts';
import { useSlide } from './useSlide.ts';

const STAGES = 3;
const [QUESTION, REASON] = [0, 2];
/** A reveal of many steps is hurried to take about this many of them. */
const LONGEST_REVEAL = 6;

/** Stages so far, over the whole lesson. */
function placeOf({ slide = '1', stage = '0' }: Params): number {
  return (numberIn('slide', slide, 1, 2 ** 31) - 1) * STAGES + numberIn('stage', stage, 0, STAGES);
}

function goTo(place: number, lesson: Lesson): void {
  const { params } = current.peek().scene;
  const to = clamp(place, 0, lesson.slides.length * STAGES - 1);
  const sameSlide = Math.floor(to / STAGES) === Math.floor(placeOf(params) / STAGES);
  const patch = {
    slide: String(Math.floor(to / STAGES) + 1),
    stage: String(to % STAGES),
    guess: sameSlide ? params.guess : undefined,
  };
  change(patch, undefined, 'replace');
}

function SlideView({
  slide,
  stage,
  guess,
  withNote,
}: {
  slide: Slide;
  stage: number;
  guess: string | undefined;
  withNote: boolean;
}) {
  const { value: opened, problem } = useSlide(slide);
  const asking = stage === QUESTION;
  const playhead = useMemo(() => new Playhead(), []);
  // The reveal plays when it is reached from the question, and not when it is come back to.
  const asked = useMemo(() => ({ here: false }), []);
  asked.here ||= asking;
  useLayoutEffect(() => {
    if (!opened) return;
    const { before, after } = opened;
    const hurry = Math.max(1, (after.at - before.at) / LONGEST_REVEAL);
    if (asking || !asked.here) playhead.jump(asking ? before.at : after.at);
    else playhead.glide(before.at, after.at, (step) => after.game.pace(after.model, step) / hurry);
    return () => playhead.jump(before.at);
  }, [opened, asking]);
  if (!opened) return <Alert problem={problem} />;

  const { game, model, params, at } = asking ? opened.before : opened.after;
  const shown = asking
    ? { at, progress: SETTLED }
    : { at: Math.min(playhead.step.value, model.length), progress: playhead.progress };
  const view: View = { model, params, ...shown, concealed: true, still: true };
  const { quiz } = opened;
  return (
    <>
      <div class={`board game-${game.id} ${model.ghostAnswer === undefined ? '' : 'haunted'}`}>
        <section class="card stage" aria-label={t('stage')}>
          <h2 class="sentence" aria-live="polite" aria-atomic="true">
            {asking ? slide.question : game.sentence(view)}
          </h2>
          <game.Stage {...view} />
          {quiz && asking && (
            <Choices
              quiz={quiz}
              guess={guess ?? ''}
              onGuess={(chosen) => change({ guess: chosen }, undefined, 'replace')}
            />
          )}
          <div role="status">
            {quiz && !asking && <Outcome quiz={quiz} guess={guess} />}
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
        {game.Scores && <game.Scores {...view} />}
        <section class="card panel" aria-label={t('side-panel')} tabIndex={0}>
          <div aria-live="polite">{stage === REASON && <p class="reason">{slide.reason}</p>}</div>
          {stage === REASON ? <game.Why {...view} /> : <game.Brief {...view} />}
          {withNote && <p class="notes small">{t('labelled', { label: t('slide-note'), value: slide.note })}</p>}
          <Button
            class="aside"
            label={t('slide-open')}
            onClick={() => show({ route: game.id, params: { ...params, at: String(at) } })}
          />
        </section>
      </div>
    </>
  );
}

export function Player({ lesson, params }: { lesson: Lesson; params: Params }) {
  const withNotes = useSignal(false);
  const place = placeOf(params);
  const [index, stage] = [Math.floor(place / STAGES), place % STAGES];
  const slide = lesson.slides[index] as Slide;
  const isLast = place === lesson.slides.length * STAGES - 1;
  const step = (by: number) => goTo(placeOf(current.peek().scene.params) + by, lesson);

  useLayoutEffect(() => {
    pageShortcuts.value = [
      { keys: [...NEXT, ' '], label: 'lesson-next', run: () => step(1) },
      { keys: PREVIOUS, label: 'lesson-back', run: () => step(-1) },
      { keys: ['Home'], label: 'to-start', run: () => goTo(0, lesson) },
    ];
    return () => (pageShortcuts.value = []);
  }, [lesson]);

  const leave = () => show({ route: 'lessons', params: {} });
  return (
    <main class="playground lesson">
      <SlideView
        key={`${params.lesson} ${index}`}
        slide={slide}
        stage={stage}
        guess={params.guess}
        withNote={withNotes.value}
      />
      <section class="timeline" aria-label={t('timeline')}>
        <div class="transport">
          <Button icon="back" label={t('lesson-back')} disabled={place === 0} onClick={() => step(-1)} />
          <Button
            primary
            class="next"
            icon="forward"
            label={t(
              isLast
                ? 'lesson-finish'
                : stage === QUESTION
                  ? 'reveal'
                  : stage === REASON
                    ? 'lesson-next'
                    : 'lesson-why',
            )}
            onClick={isLast ? leave : () => step(1)}
          />
        </div>
        <h1>{lesson.title || t('lesson-untitled')}</h1>
        <strong data-testid="position">{t('position-slide', { at: index + 1, length: lesson.slides.length })}</strong>
        <div class="row aside">
          <Check label={t('slide-note')} checked={withNotes.value} onChange={(on) => (withNotes.value = on)} />
          {params.data !== undefined && <Button label={t('lesson-copy')} onClick={() => copyToMine(lesson)} />}
          <Button label={t('lessons-all')} onClick={leave} />
        </div>
      </section>
    </main>
  );
}
