// Where matches are played. A message for each turn would take longer than the turn, so the referee and both bots are
// here together. Each bot is a wasm instance of its own, which can reach nothing but what it is given to call.
import {
  arenaInfo,
  type BotLimits,
  initSync,
  type MatchRecord,
  type Occupant,
  playMatch,
} from '../../generated/lab/leitai.js';
import type { Bytes, Files } from '../base/packFiles.ts';
import { compiledEntrant } from '../c/entrant.ts';
import { pythonParts } from '../python/BareInterpreter.ts';
import { PythonSeats } from '../python/PythonSeats.ts';
import { type BotProcess, type Entrant, forfeiting } from '../sandbox/bot.ts';
import { serve } from '../sandbox/serve.ts';
import type { Bot } from './players.ts';

export type AdmittedPlayer = { type: 'bot'; number: number; seed: number } | Exclude<Occupant, { type: 'bot' }>;

const entrants: Entrant[] = [];
let limits: BotLimits;
let python: PythonSeats;

function entrantOf(bot: Bot): Entrant {
  switch (bot.kind) {
    case 'compiled':
      return compiledEntrant(bot, limits);
    case 'python':
      return python.entrant(bot.text, limits);
    case 'not-built':
      return () => forfeiting(bot.error);
  }
}

const calls = {
  start(labWasm: Bytes): void {
    initSync({ module: labWasm });
    limits = arenaInfo().limits;
  },

  /** Before the first Python bot is admitted. */
  async startPython(files: Files): Promise<void> {
    python = new PythonSeats(await pythonParts(files));
  },

  /** Returns the bot's number. */
  admit: (bot: Bot): number => entrants.push(entrantOf(bot)) - 1,

  play(players: [AdmittedPlayer, AdmittedPlayer]): MatchRecord {
    const bots = players.map((player, seat) =>
      player.type === 'bot' ? entrants[player.number]?.(player.seed, seat) : undefined,
    );
    return playMatch(...players, (seat, call) => (bots[seat] as BotProcess).choose(call));
  },
};

export type RingCalls = typeof calls;
serve(calls);
