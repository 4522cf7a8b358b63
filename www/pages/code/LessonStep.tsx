// The one rule that a lesson has sent the student to write, and the way back once it is green.
import { useLayoutEffect } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import type { StepLesson } from '../../features/lesson/lesson.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { playSound } from '../../ui/sound/sound.ts';
import type { CodeIntent, CodeState, LessonTask } from './state.ts';
import './lessonStep.css';

interface LessonStepProps {
  state: CodeState;
  task: LessonTask;
  /** Once the lesson is on screen, it is the lesson that answers. */
  send: Send<CodeIntent | StepLesson>;
}

export function LessonStep({ state, send, task: { rung, text, language } }: LessonStepProps) {
  const rungs = state.judgeClient.ofTests.value?.judgement?.rungs;
  const isGreen = rungs?.some(({ topic, state }) => topic === rung && (state === 'passed' || state === 'noted'));
  useLayoutEffect(() => {
    if (!language) return;
    // Only on arrival, so that a reload keeps the student's own choice.
    state.programs.choose(language);
    send({ type: 'options', options: { lessonTask: { rung, text } } });
  }, [language]);
  useLayoutEffect(() => void (isGreen && playSound('win')), [isGreen]);
  const toLesson = () => {
    send({ type: 'options', options: { lessonTask: undefined } });
    send({ type: 'visit', route: 'lessons' });
    if (isGreen) send({ type: 'step', by: 1 });
  };
  const topic = lookUp(`topic-${rung}`);
  return (
    <section
      class="lesson-step"
      data-testid="lesson-step"
      data-green={!!isGreen}
      aria-label={t('write-one', { topic })}
    >
      <p role="status">
        <b class={isGreen ? 'good' : undefined}>
          {isGreen && <Icon name="check" />} {t(isGreen ? 'write-green' : 'write-one', { topic })}
        </b>{' '}
        {text}
      </p>
      <Button
        primary={isGreen}
        icon={isGreen ? 'forward' : 'back'}
        label={t(isGreen ? 'lesson-go-on' : 'lesson-return')}
        onClick={toLesson}
      />
    </section>
  );
}
