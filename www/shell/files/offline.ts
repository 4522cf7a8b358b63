import type { Send } from '../session/intents.ts';

/** The element that holds the model solutions. */
export const SOLUTIONS_ID = 'solutions';

let source: Element | undefined;

/** Before anything is drawn, the document is the built file, so a copy needs no request. */
export function keepPageSource(): void {
  source = document.documentElement.cloneNode(true) as Element;
}

function saveCopy(send: Send, name: string, page: Element | undefined): void {
  send({ type: 'save', name, content: new Blob([`<!doctype html>\n${page?.outerHTML}`]) });
}

export function saveOfflineCopy(send: Send): void {
  saveCopy(send, 'leitai.html', source);
}

export function saveStudentsCopy(send: Send): void {
  const page = source?.cloneNode(true) as Element | undefined;
  page?.querySelector(`#${SOLUTIONS_ID}`)?.remove();
  saveCopy(send, 'leitai-students.html', page);
}
