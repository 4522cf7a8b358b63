// Gives unit tests the built core and the English sentences, and the little of a browser that loading the page needs.
import { afterEach, expect, vi } from 'vitest';
import { readCatalogues, readWasm } from '../../scripts/payload.ts';
import { initSync } from '../../www/generated/core/leitai.js';
import { loadCatalogues } from '../../www/ui/i18n/language.ts';

vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { languages: ['en'] });

initSync({ module: readWasm() });
loadCatalogues(readCatalogues());

// A missing sentence is logged.
const logged = vi.spyOn(console, 'error');
afterEach(() => expect(logged.mock.calls.splice(0)).toEqual([]));
