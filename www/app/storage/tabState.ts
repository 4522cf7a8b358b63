// Where each page was left, what was typed but not run, and Present survive a reload.
import { asInputError } from '../../core/errors.ts';
import { forget, recall, remember } from '../../core/storage.ts';
import { fromHash, toHash } from '../links/link.ts';
import type { Session } from '../session/session.ts';
import type { LargeInputs } from './largeInputs.ts';
import { savedLinks } from './studentsPage.ts';

const hashesIn = (key: string): string[] => recall('sessionStorage', key)?.match(/.+/g) ?? [];

const placeHashes = (): string[] => [...savedLinks(), ...hashesIn('places')];

let isForgotten = false;

/** Loads the page anew, with nothing of what this tab has shown. */
export function startAfresh(): void {
  isForgotten = true;
  for (const key of ['places', 'drafts']) forget('sessionStorage', key);
  location.replace(location.href.replace(/#.*/s, ''));
}

export const hasTabState = (): boolean => placeHashes().length + hashesIn('drafts').length > 0;

export async function keepTabState(session: Session, largeInputs: LargeInputs): Promise<void> {
  const restorePlace = async (hash: string) => {
    const { route, params } = fromHash(hash);
    session.left.set(route, { params: await largeInputs.fromAddress(params) });
  };
  const restoreDrafts = async (hash: string) => {
    const { route, params } = fromHash(hash);
    for (const [name, text] of Object.entries(params)) session.drafts.set(route, { [name]: { text } });
  };
  // Whatever no longer opens is forgotten, and its page starts afresh.
  for (const hash of placeHashes()) await restorePlace(hash).catch(asInputError);
  for (const hash of hashesIn('drafts')) await restoreDrafts(hash).catch(asInputError);
  session.presenting.value = recall('sessionStorage', 'presenting') === 'true';

  addEventListener('pagehide', () => {
    if (isForgotten) return;
    const places = [...session.left].map(([route, { params }]) =>
      toHash({ route, params: largeInputs.forAddress(params) }),
    );
    const drafts = Object.entries(session.drafts.byRoute.peek()).map(([route, all]) =>
      toHash({ route, params: Object.fromEntries(Object.entries(all).map(([name, draft]) => [name, draft?.text])) }),
    );
    remember('sessionStorage', 'places', places.join('\n'));
    remember('sessionStorage', 'drafts', drafts.join('\n'));
    remember('sessionStorage', 'presenting', String(session.presenting.peek()));
  });
}
