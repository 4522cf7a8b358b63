// A level on screen, on its game's page or in a lesson: the task, the stage, the controls and the ending.
import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { InputError } from '../../core/errors.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { type Shortcut, useShortcuts } from '../../ui/keys.ts';
import { Playback } from '../../ui/playback/playback.ts';
import { useSteps } from '../../ui/playback/useSteps.ts';
import { Translatable } from '../../ui/Text.tsx';
import type { Audience, View } from '../game/game.ts';
import { levelText } from '../game/levelText.ts';
import { viewOf } from '../game/position.ts';
import { keepWin, winOf } from '../student/student.ts';
import { Scrubber } from '../timeline/Scrubber.tsx';
import { LevelCard } from './LevelCard.tsx';
import { endingOf, type Level, type LevelIntent } from './level.ts';
import './level.css';

export interface LevelPlayerProps {
  level: Level;
  send(intent: LevelIntent): InputError | undefined;
  /** The page's own keys. */
  shortcuts: Shortcut[];
  /** Beside the task. */
  links?: ComponentChildren;
  /** Where a win leads. */
  children: ComponentChildren;
}

const SPEED = signal(1.25);

function usePlayback({ level, send }: LevelPlayerProps): Playback {
  const playback = useMemo(() => new Playback(level.model, level.at, SPEED, () => send({ type: 'advance' })), []);
  useLayoutEffect(() => playback.follow(level.model, level.at, level.motion), [level]);
  useLayoutEffect(() => () => playback.follow(level.model, 0, 'jump'), []);
  return playback;
}

function Stepping({
  level: { at, model },
  counter,
  send,
}: Pick<LevelPlayerProps, 'level' | 'send'> & { counter: string }) {
  return (
    <div class="level-stepping">
      <IconButton icon="back" label={t('step-back')} disabled={at === 0} onClick={() => send({ type: 'back' })} />
      <Scrubber at={at} length={model.length} counter={counter} onSeek={(to) => send({ type: 'seek', to })} />
      <IconButton
        icon="forward"
        label={t('step-forward')}
        disabled={at === model.length}
        onClick={() => send({ type: 'forward' })}
      />
    </div>
  );
}

/** Give it the level's number as its key. */
export function LevelPlayer(props: LevelPlayerProps) {
  const { level, send, shortcuts, links, children } = props;
  const { game, number, kind, attempt, isHinted, isShown } = level;
  const { Controls, Aside } = game.levels ?? {};
  const playback = usePlayback(props);
  const { drawn, told, finished } = useSteps(playback.playhead, level.model.suspense);
  const outcome = finished === level.at || kind === 'question' ? endingOf(level) : undefined;
  useLayoutEffect(() => scrollTo(0, 0), []);
  // On a phone the hint opens below its button, which may be the last thing in view.
  const hint = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (isHinted && hint.current?.scrollIntoView({ block: 'nearest' })), [isHinted]);
  const closed = useSignal<typeof outcome>(undefined);
  useLayoutEffect(() => {
    if (outcome?.isWon && !isShown) keepWin(game.id, number, attempt);
    closed.value = undefined;
  }, [outcome]);

  const isBeaten = !!outcome?.isWon || !!winOf(game.id, number);
  const audience: Audience = { hidden: false, peeking: false, place: 'play', level: { number, isBeaten, outcome } };
  const position = { ...level, at: Math.min(drawn, level.at) };
  const inWords = { ...level, at: Math.min(told, level.at) };
  const view: View = {
    ...viewOf(game, position, audience),
    progress: playback.playhead.progress,
    replying: playback.replying.value,
    play: (move) => send({ type: 'move', move, replying: playback.replying.peek() }),
    send,
  };
  const isPlaying = playback.playing.value;
  const run = () => (isPlaying ? playback.stop() : send({ type: level.at % level.model.length ? 'advance' : 'run' }));
  const retry = () => send({ type: 'retry' });
  useShortcuts([
    ...shortcuts,
    { keys: ['H'], label: 'hint', run: () => send({ type: 'hint' }) },
    kind === 'live' ? { keys: ['G'], label: 'level-retry', run: retry } : { keys: ['K'], label: 'key-play', run },
    ...(game.shortcuts?.(view) ?? []),
  ]);
  const counter = game.counter(position, audience);
  const aside = Aside && <Aside {...view} at={inWords.at} />;
  return (
    <div class={`level level-${kind} game-${game.id}`} tabIndex={-1}>
      <header class="level-head">
        <h2>
          <span class="level-number">{t('level-number', { number })}</span>{' '}
          <span data-testid="level-goal">
            <Translatable text={levelText(game, number, 'goal')} />
          </span>
        </h2>
        {links}
      </header>
      <section class="stage level-stage" aria-label={t('stage')}>
        <game.Stage {...view} />
      </section>
      <aside class="level-aside">{aside}</aside>
      {outcome && closed.value !== outcome && (
        <LevelCard {...{ level, outcome, view }} onRetry={retry} onClose={() => (closed.value = outcome)}>
          {children}
        </LevelCard>
      )}
      <div class="level-caption">
        <p class="sentence" aria-live="polite" aria-atomic="true">
          <Translatable text={game.sentence(inWords, audience)} />
        </p>
        <strong>{counter}</strong>
        {kind !== 'live' && <Stepping {...props} counter={counter} />}
      </div>
      <p ref={hint} class="level-hint" role="status">
        {isHinted && <Translatable text={levelText(game, number, 'hint')} />}
      </p>
      <div class="level-bar">
        <div class="level-controls">{Controls && <Controls {...view} />}</div>
        <div class="row level-actions">
          <Button icon="help" label={t('hint')} pressed={isHinted} onClick={() => send({ type: 'hint' })} />
          {kind === 'live' ? (
            <Button icon="undo" label={t('level-restart')} onClick={retry} />
          ) : (
            <Button
              primary={kind === 'set-up'}
              testId="run"
              icon={isPlaying ? 'pause' : 'play'}
              label={t(isPlaying ? 'pause' : kind === 'set-up' ? 'level-run' : 'play')}
              onClick={run}
            />
          )}
        </div>
      </div>
    </div>
  );
}
