// The model solutions, for the element that www/pages/code/solutions.ts reads.
import { readdirSync, readFileSync } from 'node:fs';

const GAMES = 'www/games';

/** JSON in ASCII, which cannot close its element. */
export function packSolutions(): string {
  const paths = readdirSync(GAMES, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  const solutions = paths.filter((path) => /^[^/]+\/solution\.\w+$/.test(path)).sort();
  const files = Object.fromEntries(solutions.map((path) => [path, readFileSync(`${GAMES}/${path}`, 'utf8')]));
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(files).replace(/<(?=[/!])|[^ -~]/g, escaped);
}
