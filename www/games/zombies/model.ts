import { signal } from '@preact/signals';
import type { Player, Proof, Table, ZombiesSummary } from '../../shell/core/core.ts';
import type { Problem } from '../../shell/core/errors.ts';
import type { Model, View } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import { move, seek } from '../../shell/playback/playback.ts';
import { change } from '../../shell/session/session.ts';
import type { Params } from '../../shell/url/link.ts';
import { openTable } from './table.ts';

export type Zombies = Model &
  Omit<ZombiesSummary, 'length'> & {
    core: Table;
    /** The parameters that made the board. */
    source: Params;
    /** The reachable margin at the start and after each pick. */
    margins: Float64Array;
    /** Present while the timeline steps through the proof rather than the game. */
    proof: Proof | undefined;
  };
export type ZombiesView = View<Zombies>;

export const SOURCE = ['in', 'n', 'seed', 'kind', 'edits'];
/** A larger board is painted on a canvas. */
export const SMALL = 12;
/** Up to the second subtask's size, a canvas board has a button for each number too. */
export const BUTTONED = 20;
/** The proof's steps before its swaps. */
export const PROOF_STEPS = 4;

/** The number under the pointer, in focus or in the box. */
export const previewed = signal<number | undefined>(undefined);
/** The cell under the pointer, and the one last clicked. */
export const pointed = signal<[number, number] | undefined>(undefined);
export const selected = signal<[number, number]>([1, 1]);
/** The position for which a hint was asked. */
export const hinted = signal<{ model: Zombies; at: number } | undefined>(undefined);

export function open(params: Params, previous?: Zombies): Zombies {
  const source = Object.fromEntries(SOURCE.map((key) => [key, params[key]]));
  const core =
    previous && SOURCE.every((key) => previous.source[key] === params[key]) ? previous.core : openTable(params);
  const summary = core.follow(params.picks ?? '', params.seat ?? 'you', params.bot ?? 'best');
  const margins = core.margins();
  const proof = params.view === 'proof' ? core.proof() : undefined;
  const watching = summary.seat === 'watch';
  const slips = Uint32Array.from(margins.keys()).filter((at) => at > 0 && margins[at] !== margins[at - 1]);
  return {
    ...summary,
    core,
    source,
    margins,
    proof,
    inputSize: 4 * summary.n ** 2,
    logLength: summary.length,
    length: proof ? PROOF_STEPS + proof.swaps.length + 1 : summary.length,
    start: proof ? 0 : watching ? (params.picks ? params.picks.split(',').length : 0) : summary.length,
    marks: proof ? Uint32Array.of(PROOF_STEPS) : slips,
    // A watched game follows from the link as it is.
    completed: watching ? undefined : { picks: core.picks().join() || undefined },
  };
}

/** The user picks a number, in place of whatever followed. */
export function pick({ model, at }: ZombiesView, number: number | string): Problem | undefined {
  if (!model.core.moment(at).usersTurn) return;
  const problem = move({ picks: [...model.core.picks().subarray(0, at), number].join(), at: undefined });
  if (!problem) previewed.value = undefined;
  return problem;
}

/** Drops every pick after the first `at`. */
export function cutBack({ model }: ZombiesView, at: number | undefined): void {
  if (at === undefined) return;
  change({ picks: model.core.picks().subarray(0, at).join() || undefined, at: undefined, view: undefined });
  seek(at);
}

export function restart(patch: Params = {}): void {
  change({ picks: undefined, at: undefined, view: undefined, ...patch });
}

export function hint({ model, at }: ZombiesView): void {
  hinted.value = { model, at };
  previewed.value = model.core.moment(at).best;
}

export function nameOf({ seat }: Zombies, player: Player): string {
  if (player === 'first') return t(seat === 'you' ? 'name-you' : 'name-first');
  return t(seat === 'billy' ? 'name-you-billy' : 'name-billy');
}

export function showsTotals({ model, params, at, concealed }: ZombiesView): boolean {
  return params.totals !== undefined || (at === model.n && !concealed);
}
