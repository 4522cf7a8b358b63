// Where each route was left survives a reload.

import { asProblem } from '../core/errors.ts';
import { places } from '../session/session.ts';
import { fromHash, toHash } from '../url/link.ts';
import { shelved, unshelved } from './largeInputs.ts';
import { recall, remember } from './storage.ts';

async function restore(hash: string): Promise<void> {
  const { route, params } = fromHash(hash);
  places.set(route, await unshelved(params));
}

export async function keepPlaces(): Promise<void> {
  // A place that no longer opens is forgotten, and its route starts afresh.
  for (const hash of recall('sessionStorage', 'places')?.match(/.+/g) ?? []) await restore(hash).catch(asProblem);
  addEventListener('pagehide', () => {
    const hashes = [...places].map(([route, params]) => toHash({ route, params: shelved(params) }));
    remember('sessionStorage', 'places', hashes.join('\n'));
  });
}
