import './style/index.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { games, pages } from './routes.ts';
import { followAddress } from './shell/address.ts';
import { t } from './shell/language.ts';
import { keepPageSource } from './shell/offline.ts';
import { recoverFromTraps } from './shell/recovery.ts';
import { register } from './shell/session.ts';
import { startCore } from './shell/wasm.ts';

async function start(root: HTMLElement): Promise<void> {
  keepPageSource();
  try {
    await startCore();
  } catch {
    root.replaceChildren();
    render(<main class="apology"><h1>{t('app-name')}</h1><p role="alert">{t('no-wasm')}</p></main>, root);
    return;
  }
  recoverFromTraps();
  register(games, pages);
  await followAddress();
  root.replaceChildren();
  render(<App />, root);
}

const root = document.getElementById('app');
if (root) void start(root);
