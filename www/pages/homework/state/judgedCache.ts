// What running a batch's programs gave. It lies outside the documents, since running them again gives the same.
import { get, set } from 'idb-keyval';
import { contentKey } from '../../../core/core.ts';
import { orNothing } from '../../../core/storage.ts';
import { wasmBytes } from '../../../core/wasm.ts';
import { marksId, type Place } from '../../../features/documents/assignments.ts';
import { JUDGED } from '../../../features/documents/kinds.ts';
import { loadRunner } from '../../../runners/load.ts';

/** Each result is kept under a key that stands for all that it depends on. */
export class JudgedCache<Result> {
  readonly storageKey: string;
  /** Another release may judge otherwise, or lack a sentence. */
  private release = '';

  constructor(place: Place) {
    this.storageKey = JUDGED + marksId(place);
  }

  async read(): Promise<Map<string, Result>> {
    const kept = await orNothing(async () => {
      this.release = contentKey(await wasmBytes('core'));
      const [release, results] = (await get<[string, [string, Result][]]>(this.storageKey)) ?? [];
      // The runner brings the sentences about a source.
      return release === this.release && (await loadRunner()) ? results : undefined;
    });
    return new Map(kept);
  }

  /** Replaces all that was kept. */
  write(results: [string, Result][]): void {
    void orNothing(() => set(this.storageKey, [this.release, results]));
  }
}
