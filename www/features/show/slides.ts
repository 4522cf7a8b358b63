// The show's slides, one to a press of the clicker.
import type { KnockoutMatch, Tournament } from '../../core/core.ts';
import { range } from '../../ui/numbers.ts';
import type { Contest } from './contest.ts';
import { circleOf } from './findings.ts';

/** The rows of the table that come out one at a time, and those that come after a drum roll. */
export const [TOP_ROWS, MEDALS] = [8, 3];
/** The rows below those come in a few batches, of about this many while the class is small. */
const [BATCH, MOST_BATCHES] = [12, 4];
/** The most names in a matrix that the back row can read. */
export const NAMED_ROWS = 10;

export type Slide =
  | { kind: 'opening' }
  /** The table's rows from `from` to just before `to`. */
  | { kind: 'batch'; from: number; to: number }
  /** The top of the table, from `row` down. */
  | { kind: 'top'; row: number }
  /** The bracket once so many of its matches are decided. */
  | { kind: 'bracket'; decided: number }
  | { kind: 'highlight' | 'result' | 'versus'; match: KnockoutMatch }
  /** A game that only repeats an earlier one of the final goes by with no press. */
  | { kind: 'final'; match: KnockoutMatch; game: number; isRepeat: boolean }
  | { kind: 'champion' | 'beatable' | 'challenge'; champion: number }
  | { kind: 'matrix'; rows: number }
  | { kind: 'circle'; circle: number[] }
  | { kind: 'lesson' };

function tableSlides(rows: number): Slide[] {
  const top = Math.min(rows, TOP_ROWS);
  const batches = Math.min(MOST_BATCHES, Math.ceil((rows - top) / BATCH));
  const edge = (batch: number) => top + Math.round((batch * (rows - top)) / batches);
  return [
    ...range(0, top - 1).map((row): Slide => ({ kind: 'top', row })),
    ...range(0, batches - 1).map((batch): Slide => ({ kind: 'batch', from: edge(batch), to: edge(batch + 1) })),
  ].reverse();
}

function knockoutSlides({ tournament, matches }: Contest): Slide[] {
  const all = tournament.rounds.flat();
  return all.flatMap((match, decided): Slide[] => {
    const bracket: Slide[] = all.length > 1 ? [{ kind: 'bracket', decided }] : [];
    const result: Slide = { kind: 'result', match };
    if (decided < all.length - 1) return [...bracket, { kind: 'highlight', match }, result];
    const games = (matches[match.played]?.record.games ?? []).map(
      (gestures, game, all): Slide => ({ kind: 'final', match, game, isRepeat: all.indexOf(gestures) < game }),
    );
    return [...bracket, { kind: 'versus', match }, ...games, result];
  });
}

function whoBeatsWhomSlides(tournament: Tournament): Slide[] {
  const rows = tournament.table.length;
  const circle = circleOf(tournament);
  const slides: Slide[] = [{ kind: 'matrix', rows: Math.min(rows, NAMED_ROWS) }];
  if (rows > NAMED_ROWS) slides.push({ kind: 'matrix', rows });
  if (circle) slides.push({ kind: 'circle', circle });
  return slides;
}

export function slidesOf(contest: Contest): Slide[] {
  const { tournament, challenge } = contest;
  const { table, champion } = tournament;
  // A table of two is the result of their final, and would give it away.
  const hasTable = table.length > 2;
  const slides: Slide[] = [{ kind: 'opening' }];
  if (hasTable) slides.push(...tableSlides(table.length));
  slides.push(...knockoutSlides(contest));
  if (champion !== undefined) slides.push({ kind: 'champion', champion });
  if (hasTable) slides.push(...whoBeatsWhomSlides(tournament));
  if (champion !== undefined) slides.push({ kind: 'beatable', champion });
  if (champion !== undefined && challenge) slides.push({ kind: 'challenge', champion });
  return [...slides, { kind: 'lesson' }];
}

export const hasGame = ({ kind }: Slide): boolean => kind === 'highlight' || kind === 'final' || kind === 'challenge';

export const hasDrumRoll = (slide: Slide): boolean =>
  slide.kind === 'champion' || (slide.kind === 'top' && slide.row < MEDALS);

export interface Place {
  at: number;
  /** The slide's game or drum roll is over. */
  isSettled: boolean;
  /** The slide was come back to, and so is shown without its ceremony. */
  isRevisited?: boolean;
}

/** A slide before its game or its drum roll. */
export function opened(slides: Slide[], at: number): Place {
  const slide = slides[at];
  return { at, isSettled: !slide || !(hasGame(slide) || hasDrumRoll(slide)) };
}

/** A press finishes what is playing, and otherwise goes on. Nothing follows the last slide. */
export function forward(slides: Slide[], { at, isSettled }: Place): Place | undefined {
  if (!isSettled) return { at, isSettled: true };
  return at + 1 < slides.length ? opened(slides, at + 1) : undefined;
}

export const back = ({ at }: Place): Place => ({ at: Math.max(0, at - 1), isSettled: true, isRevisited: true });
