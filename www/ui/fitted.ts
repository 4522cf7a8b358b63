// Text in a drawing does not wrap, so it is made to fit.

/** Roughly, in ems. A Chinese character is square. */
function letterWidth(letter: string): number {
  if (letter > '\u2e7f' || letter === 'W') return 1;
  return /[A-Zmw]/.test(letter) ? 0.7 : 0.54;
}

const widthOf = (text: string) => [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);

/** One line within `room` pixels: smaller than `size` if need be, and then cut short. */
export function fitted(whole: string, size: number, room: number): { text: string; size: number; width: number } {
  const shrunk = Math.max(0.72 * size, Math.min(size, room / widthOf(whole)));
  let text = whole;
  while (text.length > 1 && widthOf(text) * shrunk > room + 1) text = `${[...text].slice(0, -2).join('')}…`;
  return { text, size: shrunk, width: widthOf(text) * shrunk };
}
