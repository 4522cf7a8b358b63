// Gives unit tests the built core and the English sentences, and the little of a browser that loading the page needs.
import 'fake-indexeddb/auto';
import { afterEach, expect, vi } from 'vitest';
import { startWasm } from '../../www/core/wasm.ts';

vi.mock('../../www/core/embedded.ts', async () => {
  const files = (await import('../../scripts/embed.ts')).dataFiles();
  return { embeddedText: (name) => files[name] ?? '', isStudentsPackage: false, LINKS_ID: 'links' };
});
vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { languages: ['en'] });

await startWasm('core');
await startWasm('intake');

// A missing sentence is logged.
const logged = vi.spyOn(console, 'error');
afterEach(() => expect(logged.mock.calls.splice(0)).toEqual([]));
