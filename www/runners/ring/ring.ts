// The page's side of a ring.

import { type Bytes, loadFiles } from '../base/packFiles.ts';
import { newQueue } from '../base/queue.ts';
import { loadPython } from '../python/files.ts';
import { SandboxedWorker } from '../sandbox/SandboxedWorker.ts';
import type { Bot, Player, Ring } from './players.ts';
import type { AdmittedPlayer, RingCalls } from './ring.worker.ts';

/** A match stops itself when its bots' work is used up. The wall clock is only for a machine that gets nowhere. */
const PATIENCE_MS = 120_000;

class RingWorker {
  readonly worker: SandboxedWorker<RingCalls>;
  /** A bot is sent once, and goes by its number from then on. */
  private readonly numbers = new WeakMap<Bot, number>();
  private hasPython = false;

  constructor(script: Bytes) {
    this.worker = new SandboxedWorker(script);
  }

  async admit(player: Player): Promise<AdmittedPlayer> {
    if (player.type !== 'bot') return player;
    const { bot, seed } = player;
    if (bot.kind === 'python' && !this.hasPython) {
      await this.worker.call('startPython', await loadPython(() => {}));
      this.hasPython = true;
    }
    const number = this.numbers.get(bot) ?? (await this.worker.call('admit', bot));
    this.numbers.set(bot, number);
    return { type: 'bot', number, seed };
  }
}

export function ringIn(labWasm: () => Promise<Bytes>, signal: AbortSignal): Ring {
  let current: RingWorker | undefined;
  signal.addEventListener('abort', () => current?.worker.end());
  // A worker that has failed is made anew for the next match.
  const ready = async (): Promise<RingWorker> => {
    if (current && !current.worker.hasEnded) return current;
    const [files, wasm] = await Promise.all([loadFiles(['ring.worker.js'], () => {}), labWasm()]);
    signal.throwIfAborted();
    current = new RingWorker(files['ring.worker.js'] as Bytes);
    await current.worker.call('start', wasm);
    return current;
  };
  const playNow: Ring['play'] = async (first, second) => {
    const ring = await ready();
    const timer = setTimeout(() => ring.worker.end(new Error('The match got nowhere.')), PATIENCE_MS);
    try {
      return await ring.worker.call('play', [await ring.admit(first), await ring.admit(second)]);
    } finally {
      clearTimeout(timer);
    }
  };
  const inTurn = newQueue();
  return { play: (first, second) => inTurn(() => playNow(first, second)) };
}
