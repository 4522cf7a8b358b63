import './style/index.css';
import { render } from 'preact';
import { Address } from './app/address/address.ts';
import { copy, save } from './app/files/save.ts';
import { App } from './app/frame/App.tsx';
import { apologise } from './app/frame/apology.ts';
import { recoverFromTraps } from './app/frame/recovery.ts';
import { JobRun } from './app/jobs/useJob.tsx';
import { Session } from './app/session/session.ts';
import { LargeInputs } from './app/storage/largeInputs.ts';
import { keepPageSource } from './app/storage/offline.ts';
import { keepTabState } from './app/storage/tabState.ts';
import { payload } from './core/payload.ts';
import { allGames } from './games/index.ts';
import init from './generated/core/leitai.js';
import { pagesFor } from './pages/index.tsx';
import { guardClicks } from './ui/clicks.ts';
import { keepFocus } from './ui/focus.ts';
import { loadCatalogues } from './ui/i18n/language.ts';
import JobWorker from './worker.ts?worker&inline';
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

  JobRun.Worker = JobWorker;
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
