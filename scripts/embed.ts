// Puts everything that the page needs into index.html. www/core/embedded.ts reads the files back.
// The page is all ASCII: one other character makes a browser hold and scan the rest at two bytes each.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { messageSources } from './catalogue.ts';
import { licenceNotices } from './licences.ts';

type Files = Record<string, string>;

const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const asciiHtml = (html: string): string => html.replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`);

function wasm(name: string): string {
  return gzipSync(readFileSync(`www/generated/${name}/leitai_bg.wasm`), { level: 9 }).toString('base64');
}

/** The model solutions and the wrong programs as JSON, by their paths below www/games. */
function solutions(): string {
  const paths = readdirSync('www/games', { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  const found = paths.filter((path) => /^[^/]+\/(solution|wrong\/[\w-]+)\.\w+$/.test(path)).sort();
  return JSON.stringify(Object.fromEntries(found.map((path) => [path, readFileSync(`www/games/${path}`, 'utf8')])));
}

export function dataFiles(): Files {
  const files: Files = { 'core.wasm': wasm('core'), 'intake.wasm': wasm('intake'), solutions: solutions() };
  for (const locale of readdirSync('locales')) files[`${locale}.json`] = asciiJson(messageSources(locale));
  return files;
}

/** Browsers read a template's text faster than a script's or an attribute's. */
export function embed(html: string, chunks: Files = {}): string {
  const elements = Object.entries({ ...dataFiles(), ...chunks, licences: licenceNotices() }).map(
    ([name, text]) => `<template id="${name}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</template>`,
  );
  const built = html.replace(/<main id="unbuilt">.*?<\/main>/s, '');
  return asciiHtml(built.replace('<!-- embedded files -->', () => elements.join('\n')));
}
