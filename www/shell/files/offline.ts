import type { Send } from '../session/intents.ts';

let source: Element | undefined;

/** Before anything is drawn, the document is the built file, so a copy needs no request. */
export function keepPageSource(): void {
  source = document.documentElement.cloneNode(true) as Element;
}

export function saveOfflineCopy(send: Send): void {
  send({ type: 'save', name: 'leitai.html', content: new Blob([`<!doctype html>\n${source?.outerHTML}`]) });
}
