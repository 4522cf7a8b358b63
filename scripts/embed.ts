// Puts everything that the page needs into index.html. www/core/embedded.ts reads the files back.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { pageCatalogues } from './catalogue.ts';
import { licenceNotices } from './licences.ts';

type Files = Record<string, string>;

function wasm(name: string): string {
  return gzipSync(readFileSync(`www/generated/${name}/leitai_bg.wasm`), { level: 9 }).toString('base64');
}

/** Those that the first screen needs, and the rest. */
function sentences(locale: string): Files {
  const joined = (areFirst: boolean) =>
    pageCatalogues(locale)
      .filter((path) => /(page|problem)\.ftl$/.test(path) === areFirst)
      .map((path) => readFileSync(`locales/${locale}/${path}`, 'utf8'))
      .join('');
  return { [`${locale}.first.ftl`]: joined(true), [`${locale}.rest.ftl`]: joined(false) };
}

/** The model solutions as JSON, by their paths below www/games. */
function solutions(): string {
  const paths = readdirSync('www/games', { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  const found = paths.filter((path) => /^[^/]+\/solution\.\w+$/.test(path)).sort();
  return JSON.stringify(Object.fromEntries(found.map((path) => [path, readFileSync(`www/games/${path}`, 'utf8')])));
}

export function dataFiles(): Files {
  const files = { 'core.wasm': wasm('core'), 'intake.wasm': wasm('intake'), solutions: solutions() };
  return Object.assign(files, ...readdirSync('locales').map(sentences));
}

/** Each file is a JSON string, in which nothing can close its element. */
export function embed(html: string): string {
  const elements = Object.entries({ ...dataFiles(), licences: licenceNotices() }).map(([name, text]) => {
    const json = JSON.stringify(text).replace(/<(?=[/!]|script)/gi, '\\u003c');
    return `<script type="text/plain" id="${name}">${json}</script>`;
  });
  return html
    .replace(/<main id="unbuilt">.*?<\/main>/s, '')
    .replace('<!-- embedded files -->', () => elements.join('\n'));
}
