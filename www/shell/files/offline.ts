import { save } from './files.ts';

let source: Element | undefined;

/** Before anything is drawn, the document is the built file, so a copy needs no request. */
export function keepPageSource(): void {
  source = document.documentElement.cloneNode(true) as Element;
}

export function saveOfflineCopy(): void {
  save('leitai.html', `<!doctype html>\n${source?.outerHTML}`);
}
