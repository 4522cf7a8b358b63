// The challenges that a pass opens, and the heading of each.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gameInfo } from '../../core/games.ts';
import { Button } from '../../ui/Button.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { type Challenge, type CodeProps, challengesOf } from './state.ts';

export function WhatNext({ state, send }: CodeProps) {
  const { problem, programs } = state;
  const challenges = challengesOf(state);
  if (!challenges.length) return null;
  const { wrongPrograms } = gameInfo(problem.id);
  const broken = wrongPrograms.filter((id) => programs.hasDone(id)).length;
  const isDone = (challenge: Challenge) =>
    challenge === 'break' ? broken === wrongPrograms.length : programs.hasDone(challenge);
  return (
    <div class="row what-next" data-testid="what-next">
      <h2>{t('what-next')}</h2>
      {challenges.map((challenge) => (
        <Button
          key={challenge}
          icon={isDone(challenge) ? 'check' : undefined}
          label={
            challenge === 'break'
              ? t('break-open', { broken, count: wrongPrograms.length })
              : lookUp(`harder-${problem.id}`)
          }
          onClick={() => send({ type: 'challenge', challenge })}
        />
      ))}
    </div>
  );
}

export function ChallengeHeading({ title, send }: Pick<CodeProps, 'send'> & { title: string }) {
  // The button that was pressed is gone, so the keyboard starts again from here.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="row spread challenge-heading">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <Button
        icon="back"
        label={t('challenge-leave')}
        onClick={() => send({ type: 'challenge', challenge: undefined })}
      />
    </div>
  );
}
