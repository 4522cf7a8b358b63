/** A file that index.html carries (scripts/embed.ts). It is empty if this copy of the page lacks the file. */
export function embeddedText(name: string): string {
  return (document.getElementById(name) as HTMLTemplateElement | null)?.content.textContent ?? '';
}
