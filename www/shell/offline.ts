import { save } from './files.ts';

let source = '';

/** Before anything is drawn, the document is the built file, so a copy needs no request. */
export function keepPageSource(): void {
  source = `<!doctype html>\n${document.documentElement.outerHTML}`;
}

export function saveOfflineCopy(): void {
  save('leitai.html', source);
}
