import './style/index.css';
import { render } from 'preact';
import { Address } from './app/address/address.ts';
import { copy, save } from './app/files/save.ts';
import { App } from './app/frame/App.tsx';
import { recoverFromTraps } from './app/frame/recovery.ts';
import { JobRun } from './app/jobs/useJob.tsx';
import { Session } from './app/session/session.ts';
import { documents } from './app/storage/documents.ts';
import { LargeInputs } from './app/storage/largeInputs.ts';
import { keepPageSource } from './app/storage/studentsPage.ts';
import { hasTabState, keepTabState } from './app/storage/tabState.ts';
import { coreStarted, startWasm } from './core/wasm.ts';
import { hasEarlierWork } from './features/documents/earlierWork.ts';
import { migrate } from './features/documents/migrations.ts';
import { allGames } from './games/index.ts';
import { routesFor } from './pages/index.ts';
import { guardClicks } from './ui/clicks.ts';
import { keepFocus } from './ui/focus.ts';
import { t } from './ui/i18n/language.ts';
import JobWorker from './worker.ts?worker&inline';
import './style/media.css';

function NoWasm() {
  return (
    <main class="apology">
      <h1>{t('app-name')}</h1>
      <p role="alert">{t('no-wasm')}</p>
    </main>
  );
}

/** Whether it could start. If not, the page says so. */
async function startCore(root: HTMLElement): Promise<boolean> {
  try {
    await startWasm('core');
    return true;
  } catch {
    render(null, root);
    root.replaceChildren();
    render(<NoWasm />, root);
    return false;
  }
}

/** How long IndexedDB may keep the page waiting. Documents that come later appear then. */
const PATIENCE_MS = 3000;

/** Resolves when the core has started, and what is stored can be shown. */
async function openDocuments(): Promise<void> {
  const opened = Promise.all([documents.open(), coreStarted]).then(() => hasEarlierWork() && migrate(allGames()));
  await coreStarted;
  await Promise.race([opened, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
}

async function start(root: HTMLElement): Promise<void> {
  keepPageSource();
  // The home page's words and links need no core, so on a first visit they are drawn before it starts.
  const isFirstVisit = !location.hash && !hasTabState();
  const ready = openDocuments();
  if (!isFirstVisit) {
    if (!(await startCore(root))) return;
    await ready;
  }

  JobRun.newWorker = () => new JobWorker();
  const largeInputs = new LargeInputs();
  const session = new Session(routesFor(allGames()), { save, copy, store: (params) => largeInputs.store(params) });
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
  if (!isFirstVisit) return;
  session.holdUntil(ready);
  requestAnimationFrame(() => requestAnimationFrame(() => startCore(root)));
}

const root = document.getElementById('app');
if (root) void start(root);
