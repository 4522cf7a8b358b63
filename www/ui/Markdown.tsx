// A user's Markdown, with $formulas$. HTML in it stays text, and it fetches nothing.
import { tex } from '@mdit/plugin-tex';
import MarkdownIt from 'markdown-it';
import { useMemo } from 'preact/hooks';
import temml from 'temml';

function formula(source: string, displayMode: boolean, escapeHtml: (text: string) => string): string {
  try {
    return temml.renderToString(source, { displayMode, throwOnError: true });
  } catch {
    return `<code>${escapeHtml(source)}</code>`;
  }
}

/** In a table's row, the bars of `$|x|$` would end the cell. */
function withoutBarsInFormulas(text: string): string {
  const inFormula = (found: string) => found.replace(/\\?\|/g, '\\vert ');
  return text.replace(/^ *\|.*/gm, (row) =>
    row.replace(/\$\S(?:[^$]*\S)?\$/g, inFormula).replaceAll('\\vert $', '\\vert$'),
  );
}

function markdownToHtml(text: string): string {
  const parser = new MarkdownIt({ html: false, breaks: true });
  const { escapeHtml } = parser.utils;
  parser.use(tex, { render: (source: string, displayMode: boolean) => formula(source, displayMode, escapeHtml) });
  parser.renderer.rules.image = (tokens, index) => {
    const [source, label] = [String(tokens[index]?.attrGet('src') ?? ''), escapeHtml(tokens[index]?.content ?? '')];
    if (source.startsWith('data:')) return `<img src="${escapeHtml(source)}" alt="${label}">`;
    return `[${label}] <code>${escapeHtml(source)}</code>`;
  };
  const tokens = parser.parse(withoutBarsInFormulas(text), {});
  for (const token of tokens) {
    // The page has the only first-level heading.
    if (token.tag === 'h1') token.tag = 'h2';
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
      link.attrSet('target', '_blank');
      link.attrSet('rel', 'noreferrer');
    }
  }
  return parser.renderer.render(tokens, parser.options, {});
}

export function Markdown({ text }: { text: string }) {
  const html = useMemo(() => markdownToHtml(text), [text]);
  return <div class="prose markdown" translate dangerouslySetInnerHTML={{ __html: html }} />;
}
