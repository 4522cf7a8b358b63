import './style/index.css';
import { render } from 'preact';
import init from './generated/core/leitai.js';
import { games, pages } from './routes.ts';
import { payload } from './shell/core/payload.ts';
import { keepPageSource } from './shell/files/offline.ts';
import { App } from './shell/frame/App.tsx';
import { recoverFromTraps } from './shell/frame/recovery.ts';
import { loadCatalogues, t } from './shell/i18n/language.ts';
import { register } from './shell/session/session.ts';
import { keepPlaces } from './shell/storage/lastScenes.ts';
import { followAddress } from './shell/url/address.ts';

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
