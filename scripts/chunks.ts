// Splits the page's script, so that opening neither compiles nor runs what the first screen does not use.
import { relative } from 'node:path';
import { embeddedText } from '../www/core/embedded.ts';

/** Each is run when one of its exports is first read, so a module that must run at the start cannot be in one. */
const LAZY_CHUNKS = {
  migrations: /www\/features\/documents\/(migrations|savedClass|backup|schemas)/,
  documents: /www\/features\/documents\/(?!earlierWork)/,
  teach: /www\/pages\/teach\//,
  markdown: /node_modules\/(markdown-it|@mdit|temml|entities|linkify-it|mdurl|punycode\.js|uc\.micro)\//,
  homework: /www\/pages\/homework\//,
  lessons: /www\/(pages\/lessons|features\/lesson)\//,
  show: /www\/features\/(show|arena)\//,
  code: /www\/(pages\/code|features\/(judging|stepping)|runners)\/(?!base\/source)/,
  play: /www\/(pages\/(play|problem)\/|features\/level\/(?!LevelPips))/,
  pictures: /www\/games\/.*\.tsx$/,
  worker: /www\/worker\.ts/,
  qr: /node_modules\/uqr\//,
  deflate: /node_modules\/fflate\//,
  schemas: /node_modules\/valibot\/|www\/app\/files\/formats/,
};

const GAME_INDEX = /games[\\/]\w+[\\/]index\.ts$/;

interface ModuleGraph {
  getModuleInfo(path: string): { importers: string[] } | null;
}

/** Styles stay with the first chunk, in the order of their imports. So do the views that a game's index.ts names. */
export function chunkOf(path: string, graph: ModuleGraph): string | undefined {
  const isGamesView = path.endsWith('.tsx') && graph.getModuleInfo(path)?.importers.some((by) => GAME_INDEX.test(by));
  if (path.endsWith('.css') || isGamesView) return undefined;
  const inProject = relative('.', path).replaceAll('\\', '/');
  return Object.entries(LAZY_CHUNKS).find(([, pattern]) => pattern.test(inProject))?.[0];
}

type Exports = Record<string | symbol, unknown>;
type Chunk = (exports: Exports, require: (path: string) => Exports) => void;

/** It runs in the page, as CommonJS's loader. The other chunks are embedded files. */
function loader(main: Chunk, read: typeof embeddedText): void {
  const loaded = new Map<string, Exports>();
  const run = (path: string, chunk: Chunk): Exports => {
    const exports = {};
    loaded.set(path, exports);
    chunk(exports, require);
    return exports;
  };
  const compile = (path: string) => new Function('exports', 'require', read(path.slice('./'.length))) as Chunk;
  const require = (path: string): Exports =>
    loaded.get(path) ?? new Proxy({}, { get: (_, name) => (loaded.get(path) ?? run(path, compile(path)))[name] });
  run('./main.js', main);
}

/** The brackets round the first chunk tell a browser to compile it at once, and not twice. */
export const withLoader = (main: string): string =>
  `(${loader})((function(exports,require){${main}\n}),${embeddedText})`;
