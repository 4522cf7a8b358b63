// Finds the student's own token for a position in the text that was compiled, which has a few tokens more or fewer.
import { type Code, type Token, tokensOf } from './Code.ts';

/** Lines whose comparison would take more steps than this are given up. */
const MOST_STEPS = 1 << 22;
const FIRST_LINE = '\n#line 1\n';

function byLine<Item>(items: Item[], lineOf: (item: Item) => number): Map<number, Item[]> {
  const lines = new Map<number, Item[]>();
  for (const item of items) lines.get(lineOf(item))?.push(item) ?? lines.set(lineOf(item), [item]);
  return lines;
}

/** For each compiled token, the index of the written one that it is, or that it was added to. An empty one is none. */
function align(compiled: string[], written: string[]): number[] {
  if (compiled.join(' ') === written.join(' ')) return written.map((_, i) => i);
  if (compiled.length * written.length > MOST_STEPS) return [];
  // How many tokens the rest of the two lines have in common.
  const table = new Uint16Array((compiled.length + 1) * (written.length + 1));
  const cell = (i: number, j: number) => i * (written.length + 1) + j;
  const common = (i: number, j: number) => table[cell(i, j)] as number;
  for (let i = compiled.length; i--; )
    for (let j = written.length; j--; )
      table[cell(i, j)] =
        compiled[i] === written[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));
  let j = 0;
  return compiled.map((text, i) => {
    if (!text) return j - 1;
    const from = j;
    while (j < written.length && text !== written[j] && common(i, j + 1) > common(i + 1, j)) j++;
    if (text === written[j]) return j++;
    return from === j && (written[j - 1] === ';' || j === written.length) ? j - 1 : from;
  });
}

/** Returns a function from a line and a column to the index of a token in `code`, or -1. */
export function tokenFinder(code: Code, compiledText: string): (line: number, column: number) => number {
  const above = compiledText.lastIndexOf(FIRST_LINE);
  const text = above < 0 ? compiledText : compiledText.slice(above + FIRST_LINE.length);
  const compiled = byLine(tokensOf(text), ({ line }) => line);
  const written = byLine([...code.tokens.keys()], (at) => code.line(at));
  const aligned = new Map<number, number[]>();
  return (line, column) => {
    const [tokens = [], writtenTokens = []]: [Token[] | undefined, number[] | undefined] = [
      compiled.get(line),
      written.get(line),
    ];
    if (!aligned.has(line)) {
      const writtenTexts = writtenTokens.map((at) => code.text(at));
      // Calls that were turned round to GCC's order must not be taken for the ones that stand in their places.
      const texts = tokens.map(({ text }, i) => (tokens[i - 2]?.text === 'leitai_keep' ? '' : text));
      aligned.set(line, align(texts, writtenTexts));
    }
    const position = text.lastIndexOf('\n', tokens[0]?.start) + 1 + column;
    const index = tokens.filter(({ start }) => start <= position).length - 1;
    return writtenTokens[aligned.get(line)?.[index] ?? -1] ?? -1;
  };
}
