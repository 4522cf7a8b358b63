// Makes a compiled bot ready for a ring.
import { type BotLimits, countWork, markLines, narrow } from '../../generated/lab/leitai.js';
import { WORK_PER_MS } from '../base/limits.ts';
import type { Bytes } from '../base/packFiles.ts';
import { ARENA_ID } from '../base/source.ts';
import { botRequest, type Entrant, forfeiting } from '../sandbox/bot.ts';
import type { CompiledSource } from '../sandbox/build.ts';
import { CompiledBot } from './CompiledBot.ts';
import { Process } from './Process.ts';

export function compiledEntrant({ wasm, file, text }: CompiledSource, limits: BotLimits): Entrant {
  const module = new WebAssembly.Module(narrow(countWork(markLines(wasm, file, text))) as Bytes);
  const begin = (seed: number) =>
    new CompiledBot(new Process(module, ARENA_ID, botRequest(seed, limits), WORK_PER_MS.optimised), seed, limits);
  // One that cannot start is not tried again for each match, which could hold the others up.
  const { error } = begin(0);
  return error ? () => forfeiting(error) : begin;
}
