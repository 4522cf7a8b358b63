// Our own longer texts. Each line of a message is a paragraph, "- " an item, "1. " a step, "| a | b" a row of a
// table whose first row is its head, and "> " a line of code. `Backticks` mark code within a line.
import type { ComponentChildren } from 'preact';

const MARK = /^(?:[-|>]|\d+\.) /;

function inline(text: string): ComponentChildren {
  return text.split('`').map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part));
}

function Table({ lines }: { lines: string[] }) {
  const [head = [], ...rows] = lines.map((line) => line.split(' | '));
  return (
    <table class="plain">
      <thead>
        <tr>
          {head.map((cell) => (
            <th key={cell} scope="col">
              {inline(cell)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {row.map((cell, i) => (
              <td key={i}>{inline(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface BlockProps {
  mark: string;
  lines: string[];
  /** Steps keep their numbers, which may skip or be out of order. */
  numbers: number[];
}

function Block({ mark, lines, numbers }: BlockProps) {
  if (mark === '| ') return <Table lines={lines} />;
  if (mark === '> ') return <pre translate={false}>{lines.join('\n')}</pre>;
  if (!mark) return lines.map((line) => <p key={line}>{inline(line)}</p>);
  const List = mark === '- ' ? 'ul' : 'ol';
  return (
    <List>
      {lines.map((line, i) => (
        <li key={i} value={numbers[i] || undefined}>
          {inline(line)}
        </li>
      ))}
    </List>
  );
}

export function Prose({ text }: { text: string }) {
  const blocks: BlockProps[] = [];
  for (const line of text.split('\n')) {
    const mark = MARK.exec(line)?.[0].replace(/\d+/, '1') ?? '';
    if (blocks.at(-1)?.mark !== mark) blocks.push({ mark, lines: [], numbers: [] });
    blocks.at(-1)?.lines.push(line.replace(MARK, ''));
    blocks.at(-1)?.numbers.push(Number.parseInt(line, 10));
  }
  return (
    <div key={text} class="prose" translate>
      {blocks.map((block, i) => (
        <Block key={i} {...block} />
      ))}
    </div>
  );
}
