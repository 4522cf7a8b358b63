// A question on screen. It and its choices stay up through the reveal and the reason.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Differences } from '../../shell/game/Differences.tsx';
import { OutcomeText } from '../../shell/game/Guess.tsx';
import { viewOf } from '../../shell/game/position.ts';
import { differencesOf } from '../../shell/game/rules.ts';
import { t } from '../../shell/i18n/language.ts';
import { Playhead } from '../../shell/playback/playhead.ts';
import type { Send } from '../../shell/session/intents.ts';
import { Translatable } from '../../shell/ui/Text.tsx';
import { Choices } from './Choices.tsx';
import type { QuestionSlide } from './lesson.ts';
import type { Run } from './run.ts';
import { audienceOf, choicesOf, givenFor, type OpenSlide, outcomeFor } from './slide.ts';
import type { LessonsIntent } from './state.ts';

/** A reveal of many steps is hurried to take about this many of them. */
const LONGEST_REVEAL = 6;

/** The reveal plays when it is reached from the question. Going on to the reason, or coming back, shows its end. */
function useReveal({ before, after }: OpenSlide, stage: Run['stage']): Playhead {
  const playhead = useMemo(() => new Playhead(), []);
  const wasAsking = useRef(false);
  useLayoutEffect(() => {
    const hurry = Math.max(1, (after.at - before.at) / LONGEST_REVEAL);
    if (wasAsking.current) playhead.glide(before.at, after.at, (step) => after.model.pace(step) / hurry);
    else playhead.jump(stage === 'question' ? before.at : after.at);
    wasAsking.current = stage === 'question';
    return () => playhead.jump(before.at);
  }, [before, stage]);
  return playhead;
}

interface QuestionProps {
  slide: QuestionSlide;
  opened: OpenSlide;
  run: Run;
  send: Send<LessonsIntent>;
}

export function Question({ slide, opened, run, send }: QuestionProps) {
  const { game, before, after } = opened;
  const asking = run.stage === 'question';
  const playhead = useReveal(opened, run.stage);
  const position = asking ? before : { ...after, at: Math.min(playhead.step.value, after.at) };
  const audience = audienceOf(slide, 'lesson', asking);
  const still = viewOf(game, position, audience);
  const view = asking ? still : { ...still, progress: playhead.progress };
  const choices = choicesOf(slide, opened);
  const answered = choices.find(({ letter }) => run.alone && letter === run.answers[run.slide])?.value;
  const chosen = answered ?? run.guess;
  const outcome = asking ? undefined : outcomeFor(slide, opened, chosen);
  const told = asking
    ? givenFor(slide, opened)
    : (run.stage === 'reason' && slide.reason) || game.sentence(position, audience);
  const onCount = (choice: number, count: number) => send({ type: 'hands', choice, count });
  return (
    <>
      <h2 class="asked sentence" aria-live="polite" aria-atomic="true">
        <Translatable text={slide.question} />
      </h2>
      <div class={`scene game-${game.id} ${position.scene.comparison ? 'comparing' : ''}`}>
        <section class="stage" aria-label={t('stage')}>
          {!slide.statesRules && <Differences differences={differencesOf(game, position.scene)} />}
          <game.Stage {...view} />
        </section>
        <div class="brief stack">
          <game.Brief {...view} />
        </div>
      </div>
      <div class="told" role="status" data-stage={run.stage}>
        {outcome && <OutcomeText outcome={outcome} />}
        {told && (
          <p>
            <Translatable text={told} />
          </p>
        )}
      </div>
      {choices.length > 0 && (
        <Choices
          choices={asking ? choices.map((choice) => ({ ...choice, isRight: undefined })) : choices}
          chosen={chosen}
          onChoose={asking && !answered ? (guess) => send({ type: 'guess', guess }) : undefined}
          hands={run.alone ? undefined : { counts: run.hands[run.slide] ?? [], onCount }}
        />
      )}
    </>
  );
}
