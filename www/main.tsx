import './style/index.css';
import { render } from 'preact';
import { App } from './App.tsx';
import init from './generated/core/leitai.js';
import { games, pages } from './routes.ts';
import { followAddress } from './shell/address.ts';
import { loadCatalogues, t } from './shell/language.ts';
import { keepPageSource } from './shell/offline.ts';
import { payload } from './shell/payload.ts';
import { keepPlaces } from './shell/places.ts';
import { recoverFromTraps } from './shell/recovery.ts';
import { register } from './shell/session.ts';

async function start(root: HTMLElement): Promise<void> {
  keepPageSource();
  const { wasm, catalogues } = await payload;
  loadCatalogues(catalogues);
  try {
    await init({ module_or_path: wasm });
  } catch {
    root.replaceChildren();
    render(
      <main class="apology">
        <h1>{t('app-name')}</h1>
        <p role="alert">{t('no-wasm')}</p>
      </main>,
      root,
    );
    return;
  }
  recoverFromTraps();
  register(games, pages);
  await keepPlaces();
  await followAddress();
  root.replaceChildren();
  render(<App />, root);
}

const root = document.getElementById('app');
if (root) void start(root);
