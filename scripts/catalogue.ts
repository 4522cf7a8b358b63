import { readdirSync, readFileSync } from 'node:fs';
import { Message, type MessageReference, parse, type VariableReference, Visitor } from '@fluent/syntax';

/** The catalogues of a language, as paths below its folder: the shared ones, and a folder for each game. */
export function catalogues(language: string): string[] {
  const paths = readdirSync(`locales/${language}`, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => path.endsWith('.ftl')).sort();
}

/** Those in index.html. The pack `runner` brings source.ftl. */
function pageCatalogues(language: string): string[] {
  return catalogues(language).filter((path) => !/(command|source)\.ftl$/.test(path));
}

class Entry extends Visitor {
  readonly variables = new Set<string>();
  readonly references = new Set<string>();

  constructor(readonly source: string) {
    super();
  }

  visitVariableReference({ id }: VariableReference): void {
    this.variables.add(id.name);
  }

  visitMessageReference({ id }: MessageReference): void {
    this.references.add(id.name);
  }
}

/** A catalogue's messages by their ids. Throws on a syntax error. */
export function messages(language: string, name: string): Map<string, Entry> {
  const path = `locales/${language}/${name}`;
  const text = readFileSync(path, 'utf8');
  const found = new Map<string, Entry>();
  for (const node of parse(text, {}).body) {
    if (node.type === 'Junk') throw new Error(`${path}: cannot read ${node.content}`);
    if (!(node instanceof Message)) continue;
    if (found.has(node.id.name)) throw new Error(`${path}: ${node.id.name} appears twice`);
    const entry = new Entry(text.slice(node.id.span?.start, node.span?.end));
    entry.visit(node);
    found.set(node.id.name, entry);
  }
  return found;
}

const pageMessages = (language: string) => pageCatalogues(language).flatMap((name) => [...messages(language, name)]);

/** Each of the page's messages with those that it refers to, so that it can be parsed alone. */
export function messageSources(language: string): Record<string, string> {
  const all = new Map(pageMessages(language));
  const sourceOf = (id: string): string => {
    const { source = '', references = [] } = all.get(id) ?? {};
    return [source, ...[...references].map(sourceOf)].join('\n');
  };
  return Object.fromEntries([...all.keys()].map((id) => [id, sourceOf(id)]));
}

/** Lets the type checker refuse a missing message or argument in the page. */
export function messageTypes(): string {
  const lines = pageMessages('en').map(
    ([id, { variables }]) => `  '${id}': ${[...variables].map((name) => `'${name}'`).join(' | ') || 'never'};`,
  );
  return `export interface Messages {\n${lines.join('\n')}\n}\n`;
}
