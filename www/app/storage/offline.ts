import { embeddedText } from '../../core/embedded.ts';
import { type Link, toHash } from '../links/link.ts';
import type { Send } from '../session/intents.ts';

/** The element that holds the model solutions. */
export const SOLUTIONS_ID = 'solutions';
/** In a students' copy, the element that holds its links: the one that it opens on, and then others' starts. */
const LINKS_ID = 'links';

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

export function saveStudentsCopy(send: Send, links: Link[] = []): void {
  const page = source?.cloneNode(true) as Element | undefined;
  page?.querySelector(`#${SOLUTIONS_ID}`)?.remove();
  page?.querySelector(`#${LINKS_ID}`)?.remove();
  const template = Object.assign(document.createElement('template'), { id: LINKS_ID });
  template.content.textContent = links.map(toHash).join('\n');
  // It goes before the page's script, which looks for it as soon as it runs.
  page?.querySelector('body')?.prepend(template);
  saveCopy(send, 'leitai-students.html', page);
}

/** The hashes that a students' copy was saved with. */
export function savedLinks(): string[] {
  return embeddedText(LINKS_ID).split('\n').filter(Boolean);
}
