// The variables around the line that is being looked at. They are fetched ahead, by running the program again.
import type { Request } from '../../core/core.ts';
import type { Snapshot } from '../base/snapshot.ts';
import type { Trace } from '../base/trace.ts';
import type { Program } from '../sandbox/program.ts';

/** In entries: how far each way is fetched, and how near the edge of that the next fetch begins. */
const REACH = 400;
const MARGIN = 250;
const KEPT = 4 * REACH;
const PRINTED_LINES = 3;
const PRINTED_CHARACTERS = 240;

export class Snapshots {
  /** Snapshots as JSON, by entry. An empty string marks one that could not be fetched. */
  private readonly known = new Map<number, string>();
  private wanted = 0;
  private fetching: Promise<void> | undefined;

  constructor(
    private readonly program: Program,
    private readonly request: Request,
    private readonly trace: Trace,
  ) {}

  /** Returns undefined until the snapshot is fetched, and `null` if the repeated run went differently. */
  at(index: number): Snapshot | null | undefined {
    const text = this.known.get(index);
    if (!text) return text === undefined ? undefined : null;
    const unset = this.trace.unsetReads.find(([at]) => at === index)?.[1];
    const printed = this.request.isLive ? '' : this.printedBy(index);
    return { ...JSON.parse(text), ...(unset && { unset }), ...(printed && { printed }) };
  }

  /** Resolves once nothing is missing near the latest entry asked for. `onFetched` is called after each run. */
  fetchAround(index: number, onFetched?: () => void): Promise<void> {
    this.wanted = index;
    const fetchAll = async () => {
      while (this.missing(MARGIN).length) {
        await this.fetch(this.missing(REACH));
        onFetched?.();
      }
    };
    this.fetching ??= fetchAll().finally(() => (this.fetching = undefined));
    return this.fetching;
  }

  private missing(reach: number): number[] {
    const [first, end] = [Math.max(0, this.wanted - reach), Math.min(this.trace.entries.length, this.wanted + reach)];
    return Array.from({ length: end - first }, (_, i) => first + i).filter((index) => !this.known.has(index));
  }

  private async fetch(missing: number[]): Promise<void> {
    const [watchFrom, limit] = [missing[0] as number, (missing.at(-1) as number) + 1];
    const again = await this.program.follow({ request: this.request, limit, watchFrom });
    const isSame = again?.entries.every((entry, i) => entry === this.trace.entries[watchFrom + i]);
    for (const index of this.known.keys()) if (Math.abs(index - this.wanted) > KEPT) this.known.delete(index);
    for (const index of missing) this.known.set(index, (isSame && again?.snapshots[index - watchFrom]) || '');
  }

  private printedBy(index: number): string {
    const pieces = this.trace.prints.filter(([at]) => at <= index).slice(-PRINTED_CHARACTERS);
    const text = pieces.map(([, piece]) => piece).join('');
    const shown = text.trimEnd().split('\n').slice(-PRINTED_LINES).join('\n').slice(-PRINTED_CHARACTERS);
    return shown.length < text.trimEnd().length ? `…${shown}` : shown;
  }
}
