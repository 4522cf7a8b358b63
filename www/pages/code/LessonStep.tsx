// The one rule that a lesson has sent the student to write, and the way back once it is green.

import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import type { Rung } from '../../core/core.ts';
import { Checklist } from '../../features/judging/Checklist.tsx';
import type { StepLesson } from '../../features/lesson/lesson.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { playSound } from '../../ui/sound/sound.ts';
import { hasPassed } from './judgeClient.ts';
import type { CodeProps, CodeState, LessonTask } from './state.ts';
import './lessonStep.css';

/** What the keys of a clicker do to the lesson: go on, or back to the slide. */
const CLICKER: Record<string, number> = { PageDown: 1, PageUp: 0 };

const isTicked = ({ state }: Rung): boolean => state === 'passed' || state === 'noted';

function isGreen({ judgeClient, lessonTask }: CodeState): boolean {
  const rung = judgeClient.ofTests.value?.judgement?.rungs.find(({ topic }) => topic === lessonTask?.rung);
  return !!rung && isTicked(rung);
}

function toLesson(send: CodeProps['send'], by: number): void {
  send({ type: 'options', options: { lessonTask: undefined } });
  send({ type: 'visit', route: 'lessons' });
  // The lesson is on screen now, so it is the one that answers.
  (send as Send<unknown> as Send<StepLesson>)({ type: 'step', by });
}

export function LessonStep({ state, presenting, send, task: { rung, text } }: CodeProps & { task: LessonTask }) {
  const isDone = isGreen(state);
  useLayoutEffect(() => void (isDone && playSound('win')), [isDone]);
  useEffect(() => {
    // The editor would take these keys, and while a program is stepped they are its own.
    const onKey = (event: KeyboardEvent) => {
      const by = CLICKER[event.key];
      if (!presenting || by === undefined || state.stepper.current.peek()) return;
      event.preventDefault();
      event.stopPropagation();
      toLesson(send, by);
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [presenting]);
  const topic = lookUp(`topic-${rung}`);
  return (
    <section class="lesson-step" data-testid="lesson-step" data-green={isDone} aria-label={t('write-one', { topic })}>
      <p role="status">
        <b class={isDone ? 'good' : undefined}>
          {isDone && <Icon name="check" />} {t(isDone ? 'write-green' : 'write-one', { topic })}
        </b>{' '}
        {text}
      </p>
      <Button
        primary={isDone}
        icon={isDone ? 'forward' : 'back'}
        label={t(isDone ? 'lesson-go-on' : 'lesson-return')}
        onClick={() => toLesson(send, Number(isDone))}
      />
    </section>
  );
}

/** Once the lesson's rung is green, a report on the rules that it has yet to teach is folded away. */
export function LaterRules({ state, children }: { state: CodeState; children: ComponentChildren }) {
  const submission = state.judgeClient.ofTests.value;
  if (!submission?.judgement || submission.progress || !isGreen(state) || hasPassed(submission)) return children;
  const passed = submission.judgement.rungs.filter(isTicked);
  return (
    <>
      <h2 class="good step-done">
        <Icon name="check" /> {t('write-done')}
      </h2>
      <Checklist rungs={passed} findings={[]} />
      <details>
        <summary>{t('write-later')}</summary>
        <div class="stack">{children}</div>
      </details>
    </>
  );
}
