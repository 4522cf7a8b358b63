// The files that index.html carries (scripts/embed.ts). Each is parsed only when it is asked for.

/** It is empty if this copy of the page lacks the file. */
export const embeddedText = (name: string): string => JSON.parse(document.getElementById(name)?.textContent ?? '""');
