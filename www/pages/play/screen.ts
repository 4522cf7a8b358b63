// What the play page may show of a game. Whatever is hidden stops here.

import { EDITABLE } from '../../app/session/drafts.ts';
import type { Note } from '../../core/core.ts';
import type { Audience, Ending, Model, Position, View } from '../../features/game/game.ts';
import { viewOf } from '../../features/game/position.ts';
import { type Choices, choicesOf, type Outcome, outcomeOf } from '../../features/game/question.ts';
import { differencesOf, runNames } from '../../features/game/rules.ts';
import type { Play, Tab } from '../../features/play/state.ts';
import type { TimelineState } from '../../features/timeline/Timeline.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';

export interface Answer extends NonNullable<Model['answer']> {
  /** The answer under the rules being compared. A program's log may stop short of one. */
  compared: { name: string; text: string } | undefined;
}

export interface ComparisonBar {
  /** The sentence to show if the two runs never differ. */
  same: string;
  /** The first step at which the two runs differ. */
  firstDifference: number | 'none' | 'hidden';
}

export interface Question {
  text: string;
  choices: Choices;
  guess: string | undefined;
  outcome: Outcome | undefined;
}

export interface Screen {
  view: View;
  tab: Tab;
  folded: boolean;
  sentence: string;
  notes: Note[];
  differences: string[];
  timeline: TimelineState;
  /** Undefined for a game that has no text to hand in. */
  answer: Answer | 'hidden' | undefined;
  ending: Ending | undefined;
  comparison: ComparisonBar | undefined;
  /** In predict mode. */
  question: Question | 'done' | undefined;
  /** `editable` says that it is short enough for a text box. */
  input: { editable: boolean; text(): string };
}

const NO_MARKS = new Uint32Array();

function questionOf(play: Play): Screen['question'] {
  const { game, model, prediction } = play;
  if (!play.predicting || !game.nextAsk) return undefined;
  const at = prediction?.marked ? play.at - 1 : play.at;
  if (at === model.length) return 'done';
  const ask = game.nextAsk({ ...play, at });
  const quiz = model.quiz(ask, at);
  return {
    text: lookUp(`ask-${ask}`),
    choices: choicesOf(game, quiz),
    guess: prediction?.guess,
    outcome: prediction?.marked ? outcomeOf(game, quiz, prediction.guess) : undefined,
  };
}

function comparisonOf({ scene: { comparison }, model }: Play, hidden: boolean): Screen['comparison'] {
  if (!comparison) return undefined;
  return {
    same: t(comparison.rules === undefined ? 'compared-log-same' : 'compared-same'),
    firstDifference: hidden ? 'hidden' : (model.compared?.firstDifference ?? 'none'),
  };
}

function answerOf({ game, scene, model: { answer, compared } }: Play, hidden: boolean): Screen['answer'] {
  if (!answer) return undefined;
  if (hidden) return 'hidden';
  const name = scene.comparison?.rules === undefined ? undefined : runNames(game, scene)?.[1];
  return { ...answer, compared: name && compared ? { name, text: compared.answer } : undefined };
}

/** Two runs side by side need the whole stage, and have no one ending. */
function endingOf(play: Play, hidden: boolean): Ending | undefined {
  const { game, scene, model, at } = play;
  const isOver = at > 0 && at === model.length && !model.awaitsMove;
  return isOver && !hidden && !scene.comparison ? game.ending?.(play) : undefined;
}

export function isHidden({ predicting, revealed }: Play, presenting: boolean): boolean {
  return (presenting || predicting) && revealed === 'no';
}

/** `drawn` is the step that the picture has reached, which may be short of the game's. */
export function screenOf(play: Play, drawn: number, presenting: boolean): Screen {
  const { game, scene, model } = play;
  const hidden = isHidden(play, presenting);
  const position: Position = { scene, model, at: Math.min(drawn, play.at) };
  const audience: Audience = {
    hidden,
    peeking: play.peeking && position.at === play.at,
    place: 'play',
    question: play.predicting ? { ask: undefined, isOpen: !play.prediction?.marked } : undefined,
  };
  return {
    view: { ...viewOf(game, position, audience), predicting: play.predicting },
    tab: play.tab,
    folded: play.folded ?? presenting,
    sentence: game.sentence(position, audience),
    notes: hidden ? [] : model.notes,
    differences: differencesOf(game, scene),
    timeline: {
      at: play.at,
      length: (hidden ? model.apparentLength : undefined) ?? model.length,
      counter: game.counter(position, audience),
      awaitsFirstMove: !!model.awaitsMove && model.length === 0 && !game.modelMove,
      marks: hidden ? NO_MARKS : model.marks,
    },
    answer: answerOf(play, hidden),
    ending: endingOf(play, hidden),
    comparison: comparisonOf(play, hidden),
    question: questionOf(play),
    input: { editable: model.inputSize <= EDITABLE, text: model.inputText },
  };
}
