// The model solutions, for the element that www/pages/code/solutions.ts reads.
import { readdirSync, readFileSync } from 'node:fs';

const GAMES = 'www/games';

/** JSON that cannot close its element. */
export function packSolutions(): string {
  const paths = readdirSync(GAMES, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  const own = paths.filter((path) => /^[^/]+\/solution\.\w+$/.test(path)).sort();
  const files = Object.fromEntries(own.map((path) => [path, readFileSync(`${GAMES}/${path}`, 'utf8')]));
  return JSON.stringify(files).replace(/<(?=[/!])/g, '\\u003c');
}
