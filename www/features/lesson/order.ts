// Lines to put in order. Each has a letter, and an order is their letters run together.

export const MOST_LINES = 8;

export const letterOf = (index: number): string => String.fromCharCode(65 + index);

/** The lines that `order` names, each once. */
export function inOrder(lines: string[], order: string): string[] {
  return [...new Set(order)].flatMap((letter) => lines[letter.charCodeAt(0) - 65] ?? []);
}

export function isWholeOrder(lines: string[], order: string): boolean {
  return order.length === lines.length && inOrder(lines, order).length === lines.length;
}

/** Lines that read the same, such as two closing braces, may change places. */
export function isSameOrder(lines: string[], one: string, other: string): boolean {
  return inOrder(lines, one).join('\n') === inOrder(lines, other).join('\n');
}

/** Adds `letter` at the end of the order, or removes it if it is already there. */
export function toggled(order: string, letter: string): string {
  return order.includes(letter) ? order.replace(letter, '') : order + letter;
}

/** Shuffles deterministically, so that a worksheet matches its key, and never into the right order. */
export function shuffled(lines: string[]): { choices: string[]; answer: string } {
  const hash = (line: string) => [...line].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 1009, 0);
  const dealt = lines.map((line, index) => ({ line, index })).sort((a, b) => hash(a.line) - hash(b.line));
  if (dealt.every(({ line }, position) => line === lines[position])) dealt.push(...dealt.splice(0, 1));
  return {
    choices: dealt.map(({ line }) => line),
    answer: lines.map((_, i) => letterOf(dealt.findIndex(({ index }) => index === i))).join(''),
  };
}
