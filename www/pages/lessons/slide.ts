// A slide's game before and after its reveal.
import { useMemo } from 'preact/hooks';
import type { Quiz } from '../../shell/core/core.ts';
import { type Attempt, attempt } from '../../shell/core/errors.ts';
import type { Audience, Game, Position } from '../../shell/game/game.ts';
import { parsePosition } from '../../shell/game/position.ts';
import type { Slide } from './lesson.ts';

export interface OpenSlide {
  game: Game;
  before: Position;
  after: Position;
  quiz: Quiz | undefined;
}

/** A later question may ask for whatever lies ahead, so a lesson never shows it. */
export const CLASS: Audience = { hidden: true, peeking: false, place: 'lesson' };
export const PAPER: Audience = { ...CLASS, place: 'paper' };

/** Throws if the core refuses either. */
function openSlide({ game: id, params, ask, after }: Slide, games: Game[]): OpenSlide {
  const game = games.find((candidate) => candidate.id === id) as Game;
  const before = parsePosition(game, params);
  const quiz = ask ? before.model.quiz(ask, before.at) : undefined;
  const revealed = { ...params, at: String(quiz?.reveal ?? before.at + 1), ...after };
  return { game, before, quiz, after: parsePosition(game, revealed, before) };
}

/** A change of language does not open it again. */
export function useSlide(slide: Slide, games: Game[]): Attempt<OpenSlide> {
  return useMemo(() => attempt(() => openSlide(slide, games)), [slide.game, slide.params, slide.ask, slide.after]);
}
