// The page as students get it: with no model solutions and no notes, and opening on their assignment.
import { embeddedText, LINKS_ID } from '../../core/embedded.ts';
import { type Link, toHash } from '../links/link.ts';

/** The element that holds the model solutions. */
export const SOLUTIONS_ID = 'solutions';

let source: Element | undefined;

/** Before anything is drawn, the document is the built file, so a copy needs no request. */
export function keepPageSource(): void {
  source = document.documentElement.cloneNode(true) as Element;
}

/** The ready lessons' notes for the teacher, among a language's sentences. */
const NOTE = /^lesson-.+-note$/;

function withoutNotes(catalogue: string): string {
  const blanked = (id: string, message: unknown) => (NOTE.test(id) ? `${id} = { "" }` : message);
  return JSON.stringify(JSON.parse(catalogue), blanked);
}

/** The page of a students' package. It opens on the first of `links`, and the others are where their pages start. */
export function studentsPage(links: Link[]): string {
  const page = (source as Element).cloneNode(true) as Element;
  page.querySelector(`#${SOLUTIONS_ID}`)?.remove();
  for (const { content } of page.querySelectorAll<HTMLTemplateElement>('template[id$=".json"]'))
    content.textContent = withoutNotes(content.textContent ?? '');
  const template = Object.assign(document.createElement('template'), { id: LINKS_ID });
  template.content.textContent = links.map(toHash).join('\n');
  // It goes before the page's script, which looks for it as soon as it runs.
  page.querySelector('body')?.prepend(template);
  return `<!doctype html>\n${page.outerHTML}`;
}

/** The hashes that a students' package was saved with. */
export function savedLinks(): string[] {
  return embeddedText(LINKS_ID).split('\n').filter(Boolean);
}
