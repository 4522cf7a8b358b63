import { readdirSync, readFileSync } from 'node:fs';
import { Message, parse, type VariableReference, Visitor } from '@fluent/syntax';

/** The catalogues of a language, as paths below its folder: the shared ones, and a folder for each game. */
export function catalogues(language: string): string[] {
  const paths = readdirSync(`locales/${language}`, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => path.endsWith('.ftl')).sort();
}

/** Those in index.html. The pack `runner` brings source.ftl. */
export function pageCatalogues(language: string): string[] {
  return catalogues(language).filter((path) => !/(command|source)\.ftl$/.test(path));
}

class Variables extends Visitor {
  names = new Set<string>();

  visitVariableReference(node: VariableReference): void {
    this.names.add(node.id.name);
  }
}

/** Each message of a catalogue with the names of its arguments. Throws on a syntax error. */
export function messages(language: string, name: string): Map<string, string[]> {
  const path = `locales/${language}/${name}`;
  const found = new Map<string, string[]>();
  for (const entry of parse(readFileSync(path, 'utf8'), {}).body) {
    if (entry.type === 'Junk') throw new Error(`${path}: cannot read ${entry.content}`);
    if (!(entry instanceof Message)) continue;
    if (found.has(entry.id.name)) throw new Error(`${path}: ${entry.id.name} appears twice`);
    const variables = new Variables();
    variables.visit(entry);
    found.set(entry.id.name, [...variables.names].sort());
  }
  return found;
}

/** Lets the type checker refuse a missing message or argument in the page. */
export function messageTypes(): string {
  const all = pageCatalogues('en').flatMap((name) => [...messages('en', name)]);
  const lines = all.map(([id, names]) => `  '${id}': ${names.map((name) => `'${name}'`).join(' | ') || 'never'};`);
  return `export interface Messages {\n${lines.join('\n')}\n}\n`;
}
