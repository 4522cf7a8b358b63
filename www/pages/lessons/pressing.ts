// What Next, Back and the letter keys do at each stop of a lesson.
import type { Send } from '../../app/session/intents.ts';
import type { Position } from '../../features/game/game.ts';
import { LETTERS, type Slide } from '../../features/lesson/lesson.ts';
import { endingOf, type Level, type LevelIntent } from '../../features/level/level.ts';
import type { Label } from '../../ui/i18n/language.ts';
import { NEXT, PREVIOUS, type Shortcut } from '../../ui/keys.ts';
import { lineAfter, stopIndex, stopsOf } from './progress.ts';
import type { Choice } from './slide.ts';
import type { LessonsIntent, OpenLesson } from './state.ts';
import { openCode } from './Write.tsx';

/** A stop, with what is on screen at it. */
export interface OnScreen {
  open: OpenLesson;
  /** The choices, while they can be chosen. */
  choices: Choice[];
  /** What a student alone would hand in, once they have chosen. */
  answer: string | undefined;
  /** The scene that is being stepped through. */
  watched: Position | undefined;
  send: Send<LessonsIntent>;
}

export interface Press {
  label: Label;
  /** Undefined while it cannot be pressed. */
  run: (() => void) | undefined;
}

/** A class sees its own try played, or else the one that tempts, and then a win, before it goes on. */
function beforeLeaving(level: Level): [Label, LevelIntent] | undefined {
  const { game, number, scene, kind, attempt, at, model, isShown, outcome } = level;
  if ((isShown && outcome?.isWon) || endingOf(level)?.isWon) return undefined;
  const isTouched = Object.keys(attempt).length > 0;
  const tempting = !isTouched && game.levels?.tempting?.(number);
  if (tempting) return [tempting.name, { type: 'show', attempt: tempting.attempt(scene), motion: 'play' }];
  if (kind === 'set-up' && isTouched && at < model.length)
    return ['level-run', at ? { type: 'seek', to: model.length } : { type: 'run' }];
  return ['level-show', { type: 'show', motion: 'play' }];
}

export function nextPress({ open: { lesson, progress, level }, choices, answer, watched, send }: OnScreen): Press {
  const { alone, stage } = progress;
  const slide = lesson.slides[progress.slide] as Slide;
  const stops = stopsOf(lesson, alone);
  const next = stops[stopIndex(stops, progress) + 1];
  const press = (label: Label, intent: LessonsIntent) => ({ label, run: () => send(intent) });
  const goOn = (label: Label) => press(label, { type: 'step', by: 1 });
  const finish = () => {
    send({ type: 'present', on: false });
    send({ type: 'show', params: {} });
    // The list has the teacher's keys.
    if (alone) send({ type: 'visit', route: '' });
  };

  const [label, intent] = (level && !alone && beforeLeaving(level)) || [];
  if (label && intent) return press(label, { type: 'level', intent });
  if (watched && watched.at < watched.model.length) return press('lesson-next', { type: 'line', line: watched.at + 1 });
  if (alone && choices.length)
    return { label: 'submit', run: answer ? () => send({ type: 'answer', letter: answer }) : undefined };
  if (slide.kind === 'write' && stage === 'question' && (!next || (alone && slide.rung)))
    return { label: 'write-start', run: () => openCode(progress, slide, send) };
  if (!next) return { label: 'lesson-finish', run: finish };
  if (next.stage === 'score') return goOn('lesson-score');
  if (level && alone && !endingOf(level)?.isWon) return goOn('lesson-skip');
  if (stage === 'question' && next.slide === progress.slide) return goOn('reveal');
  return goOn(next.stage === 'reason' ? 'lesson-why' : 'lesson-next');
}

export function goBack({ watched, send }: OnScreen): void {
  send(watched?.at ? { type: 'line', line: watched.at - 1 } : { type: 'step', by: -1 });
}

/** Scrolls a long text on, since a clicker has no other way to. Returns whether there was more to show. */
function scrollsOn(): boolean {
  const box = document.querySelector('.reading');
  if (!box || box.scrollTop + box.clientHeight >= box.scrollHeight - 8) return false;
  box.scrollBy(0, 0.8 * box.clientHeight);
  return true;
}

export function lessonShortcuts(onScreen: OnScreen): Shortcut[] {
  const { open, choices, answer, send } = onScreen;
  const { lesson, progress } = open;
  const stepsLine = (by: number) => {
    const line = lineAfter(progress, lesson, by);
    if (line !== undefined) send({ type: 'line', line });
    return line !== undefined;
  };
  const choose = (key: string) => {
    const guess = choices.find(({ letter }) => letter === key)?.value;
    if (guess) send({ type: 'guess', guess });
  };
  const isOrder = lesson.slides[progress.slide]?.kind === 'order';
  return [
    {
      keys: [...NEXT, ' '],
      label: 'lesson-next',
      run: () => scrollsOn() || (!(progress.alone && answer) && stepsLine(1)) || nextPress(onScreen).run?.(),
    },
    { keys: PREVIOUS, label: 'lesson-back', run: () => stepsLine(-1) || goBack(onScreen) },
    { keys: ['Home'], label: 'to-start', run: () => send({ type: 'step', by: -Infinity }) },
    { keys: isOrder ? choices.map(({ letter }) => letter) : LETTERS, label: 'key-choose', run: choose },
  ];
}
