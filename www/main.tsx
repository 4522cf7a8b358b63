import './style/index.css';
import { render } from 'preact';
import { allGames } from './games/index.ts';
import init from './generated/core/leitai.js';
import { pagesFor } from './pages/index.tsx';
import { apologyCatalogues, payload } from './shell/core/payload.ts';
import { keepPageSource } from './shell/files/offline.ts';
import { copy, save } from './shell/files/save.ts';
import { App } from './shell/frame/App.tsx';
import { recoverFromTraps } from './shell/frame/recovery.ts';
import { loadCatalogues, t } from './shell/i18n/language.ts';
import { Session } from './shell/session/session.ts';
import { LargeInputs } from './shell/storage/largeInputs.ts';
import { keepTabState } from './shell/storage/tabState.ts';
import { guardClicks } from './shell/ui/clicks.ts';
import { keepFocus } from './shell/ui/focus.ts';
import { Address } from './shell/url/address.ts';
import './style/media.css';

function Apology() {
  return (
    <main class="apology">
      <h1>{t('app-name')}</h1>
      <p role="alert">{t('no-wasm')}</p>
    </main>
  );
}

async function start(root: HTMLElement): Promise<void> {
  keepPageSource();
  try {
    const { wasm, catalogues } = await payload();
    loadCatalogues(catalogues);
    await init({ module_or_path: wasm });
  } catch {
    loadCatalogues(apologyCatalogues());
    root.replaceChildren();
    return render(<Apology />, root);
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
