// Puts everything that the page needs into index.html. www/core/embedded.ts reads the files back.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { pageSource } from './catalogue.ts';
import { licenceNotices } from './licences.ts';
import { packSolutions } from './solutions.ts';

export type Files = Record<string, string | Uint8Array>;

/** The wasm, and each language's sentences. */
export function dataFiles(): Files {
  return {
    'core.wasm': readFileSync('www/generated/core/leitai_bg.wasm'),
    'intake.wasm': readFileSync('www/generated/intake/leitai_bg.wasm'),
    ...Object.fromEntries(readdirSync('locales').map((language) => [`${language}.ftl`, pageSource(language)])),
  };
}

const inertElement = (id: string, text: string) => `<script type="text/plain" id="${id}">${text}</script>`;

/** A browser reads all of the page before its first frame, so the files are compressed. */
export function embed(html: string, files: Files): string {
  const elements = [
    ...Object.entries(files).map(([name, file]) => inertElement(name, gzipSync(file, { level: 9 }).toString('base64'))),
    inertElement('solutions', packSolutions()),
    `<template id="licences">${licenceNotices().replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</template>`,
  ];
  return html
    .replace(/<main id="unbuilt">.*?<\/main>/s, '')
    .replace('<!-- embedded files -->', () => elements.join('\n'));
}
