import './style/index.css';
import { render } from 'preact';
import { allGames } from './games/index.ts';
import init from './generated/core/leitai.js';
import { pagesFor } from './pages/index.tsx';
import { payload } from './shell/core/payload.ts';
import { keepPageSource } from './shell/files/offline.ts';
import { copy, save } from './shell/files/save.ts';
import { App } from './shell/frame/App.tsx';
import { apologise } from './shell/frame/apology.ts';
import { recoverFromTraps } from './shell/frame/recovery.ts';
import { loadCatalogues } from './shell/i18n/language.ts';
import { Session } from './shell/session/session.ts';
import { LargeInputs } from './shell/storage/largeInputs.ts';
import { keepTabState } from './shell/storage/tabState.ts';
import { guardClicks } from './shell/ui/clicks.ts';
import { keepFocus } from './shell/ui/focus.ts';
import { Address } from './shell/url/address.ts';
import './style/media.css';

async function start(root: HTMLElement): Promise<void> {
  keepPageSource();
  try {
    const { wasm, catalogues } = payload();
    loadCatalogues(catalogues);
    await init({ module_or_path: wasm });
  } catch {
    return apologise();
  }

  const largeInputs = new LargeInputs();
  const session = new Session(pagesFor(allGames()), { save, copy, store: (params) => largeInputs.store(params) });
  const address = new Address(session, largeInputs);
  const recovered = recoverFromTraps(() => address.hash(), session.send);
  await keepTabState(session, largeInputs);
  await address.start();
  if (recovered) session.send({ type: 'notice', notice: { content: { message: 'trap-recovered' } } });

  root.replaceChildren();
  root.translate = false;
  keepFocus(root);
  guardClicks();
  render(<App session={session} address={address} />, root);
}

const root = document.getElementById('app');
if (root) void start(root);
