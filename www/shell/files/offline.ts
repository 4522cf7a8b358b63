let source: Element | undefined;

/** Before anything is drawn, the document is the built file, so a copy needs no request. */
export function keepPageSource(): void {
  source = document.documentElement.cloneNode(true) as Element;
}

export function pageSource(): string {
  return `<!doctype html>\n${source?.outerHTML}`;
}
