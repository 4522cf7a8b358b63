// A question on screen. It and its choices stay up through the reveal and the reason.

import type { Send } from '../../app/session/intents.ts';
import { OutcomeText } from '../../features/game/Guess.tsx';
import type { Asking } from '../../features/lesson/lesson.ts';
import { Translatable } from '../../ui/Text.tsx';
import { hasCodeChoices } from './blank.ts';
import { Choices, Lines } from './Choices.tsx';
import { Brief, Picture, useReveal } from './Picture.tsx';
import { type LessonProgress, lineOf } from './progress.ts';
import { SlideCode, SlideRun } from './SlideCode.tsx';
import { audienceOf, choicesOf, givenFor, type OpenSlide, outcomeFor } from './slide.ts';
import type { LessonsIntent } from './state.ts';

const SHORT = 4;
/** A run needs the height, and "Line 11" fits four to a row. */
const SHORT_BESIDE_RUN = 7;

interface QuestionProps {
  slide: Asking;
  opened: OpenSlide;
  progress: LessonProgress;
  countsHands: boolean;
  send: Send<LessonsIntent>;
}

export function Question({ slide, opened, progress, countsHands, send }: QuestionProps) {
  const { game } = opened;
  const asking = progress.stage === 'question';
  const audience = audienceOf(slide, 'lesson', asking);
  const shown = useReveal(opened, progress.stage, audience);
  const choices = choicesOf(slide, opened);
  const given = (progress.alone && progress.answers[progress.slide]) || undefined;
  const answered = slide.kind === 'order' ? given : choices.find(({ letter }) => letter === given)?.value;
  const chosen = answered ?? progress.guess;
  const outcome = asking ? undefined : outcomeFor(slide, opened, chosen);
  const commentary = asking
    ? givenFor(slide, opened)
    : (progress.stage === 'reason' && slide.reason) || (!slide.kind && game.sentence(shown.position, audience));
  const onCount = (choice: number, count: number) => send({ type: 'hands', choice, count });
  const answering = {
    chosen,
    onChoose: asking && !answered ? (guess: string) => send({ type: 'guess', guess }) : undefined,
    hands: progress.alone || !countsHands ? undefined : { counts: progress.hands[progress.slide] ?? [], onCount },
  };
  return (
    <>
      <h2 class="asked sentence" aria-live="polite" aria-atomic="true">
        <Translatable text={slide.question} />
      </h2>
      <div class={`scene game-${game.id} ${shown.position.scene.comparison ? 'comparing' : ''}`}>
        {slide.kind && slide.recording && (
          <SlideRun
            slide={slide}
            opened={opened}
            at={lineOf(progress, slide)}
            isRevealed={!asking}
            onMove={(line) => send({ type: 'line', line })}
          />
        )}
        {slide.kind && !slide.recording && (
          <>
            <SlideCode slide={slide} guess={chosen} isRevealed={!asking} />
            {slide.beside === 'game' && <Picture {...shown} />}
            {slide.beside === 'rules' && <Brief {...shown} />}
          </>
        )}
        {!slide.kind && (
          <>
            <Picture {...shown} statesRules={slide.statesRules} />
            <Brief {...shown} />
          </>
        )}
      </div>
      <div class="commentary" role="status" data-stage={progress.stage}>
        {outcome && <OutcomeText outcome={outcome} />}
        {commentary && (
          <p>
            <Translatable text={commentary} />
          </p>
        )}
      </div>
      {slide.kind === 'order' && <Lines slide={slide} isRevealed={!asking} {...answering} />}
      {slide.kind !== 'order' && choices.length > 0 && (
        <Choices
          choices={asking ? choices.map((choice) => ({ ...choice, isRight: undefined })) : choices}
          language={slide.kind && hasCodeChoices(slide) ? slide.language : undefined}
          short={slide.kind && slide.recording ? SHORT_BESIDE_RUN : SHORT}
          {...answering}
        />
      )}
    </>
  );
}
