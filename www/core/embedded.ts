/** A file that index.html carries (scripts/embed.ts). It is empty if this copy of the page lacks the file. */
export function embeddedText(name: string): string {
  return (document.getElementById(name) as HTMLTemplateElement | null)?.content.textContent ?? '';
}

/** In a students' package, the element that holds its links: the one that it opens on, and then other pages' starts. */
export const LINKS_ID = 'links';

/** A worker has no document. */
export const isStudentsPackage = !!globalThis.document?.getElementById(LINKS_ID);
