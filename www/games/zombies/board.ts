import { ZombiesGame } from '../../core/core.ts';
import { gameInfo } from '../../core/games.ts';
import { type BoardSource, printSource } from './scene.ts';

export function openBoard(source: BoardSource): ZombiesGame {
  const { input, generated } = source;
  const edits = printSource(source).edits ?? '';
  if (generated) return ZombiesGame.generated(generated.kind, generated.n, generated.seed, edits);
  return ZombiesGame.fromText(input ?? gameInfo('zombies').sample, edits);
}
