/** A part of the page as a page of its own, with its styles and pictures and no script. */
export function asPage(part: HTMLElement, title: string): string {
  const page = document.implementation.createHTMLDocument(title);
  const meta = (name: string, value: string) => {
    const element = page.head.insertBefore(page.createElement('meta'), page.head.firstChild);
    element.setAttribute(name, value);
    return element;
  };
  meta('name', 'viewport').content = 'width=device-width, initial-scale=1';
  meta('charset', 'utf-8');
  page.documentElement.lang = document.documentElement.lang;
  for (const style of document.querySelectorAll('style')) page.head.append(style.cloneNode(true));
  const copy = part.cloneNode(true) as HTMLElement;
  const painted = part.querySelectorAll('canvas');
  copy.querySelectorAll('canvas').forEach((canvas, i) => {
    canvas.style.background = `url(${painted[i]?.toDataURL()}) 0 0 / 100% 100%`;
  });
  // A drawing was laid out for this window, and must fit whichever opens the file.
  const drawn = part.querySelectorAll<SVGSVGElement>('.drawing > svg');
  copy.querySelectorAll('.drawing > svg').forEach((svg, i) => {
    if (!svg.hasAttribute('viewBox'))
      svg.setAttribute('viewBox', `0 0 ${drawn[i]?.clientWidth} ${drawn[i]?.clientHeight}`);
  });
  page.body.className = 'page slips';
  page.body.append(copy);
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
