// Outlines Python.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { childrenOf } from './nodes.ts';
import type { Block, Context, Name, Outline, Slot, Statement } from './outline.ts';

const DEFINITIONS = [
  'FunctionDefinition',
  'ClassDefinition',
  'DecoratedStatement',
  'ImportStatement',
  'ScopeStatement',
];
const KINDS: Record<string, Statement['kind']> = { IfStatement: 'if', ForStatement: 'loop', WhileStatement: 'loop' };

class Outliner {
  readonly outline: Outline;

  constructor(private readonly text: string) {
    const attributes = new Set(text.match(/(?<=\w\.)[A-Za-z_]\w*(?=\s*(,[\w., ]+)?[-+]?=[^=])/g));
    const fields = [[...attributes].map((name) => ({ name, type: '' }))];
    this.outline = { text, isPython: true, bodies: [], leaves: [], fields, constants: [], declarations: [] };
  }

  /** The top level, or a function's body. */
  body(node: SyntaxNode, outer: Name[], parameters: SyntaxNode[] = []): void {
    const locals = new Set([...parameters, ...assignedIn(node)].map(({ from, to }) => this.text.slice(from, to)));
    const names = [...outer.filter(({ name }) => !locals.has(name)), ...[...locals].map((name) => this.typed(name))];
    this.outline.bodies.push(this.block(node, { names, body: node.from, isInLoop: false, canBreak: false }));
  }

  /** Python declares no types, so a name's is told by how it is used. */
  private typed(name: string): Name {
    const isUsed = (after: string) => new RegExp(String.raw`(?<![\w.])${name}\s*${after}`).test(this.text);
    const type = isUsed(String.raw`[=!+]?=\s*['"]`) ? 'text' : isUsed('[[.]') ? 'group' : '';
    return { name, type };
  }

  private block(node: SyntaxNode, context: Context): Block {
    const nodes = childrenOf(node)
      .flatMap((child) => (child.name === 'StatementGroup' ? childrenOf(child) : child))
      .filter(({ name }) => /(Statement|Definition)$/.test(name));
    const statements = nodes.map((child) => this.statement(child, context));
    const starts = statements.map(({ slot }) => slot.from);
    const hasOwnLines = starts.every(
      (from) => !this.text.slice(this.text.lastIndexOf('\n', from - 1) + 1, from).trim(),
    );
    const places = hasOwnLines && nodes.length ? [...starts, statements.at(-1)?.slot.to as number] : [];
    return { statements, gaps: places.map((at) => ({ ...context, kind: 'gap', from: at, to: at })) };
  }

  private statement(node: SyntaxNode, context: Context): Statement {
    const slot: Slot = { ...context, kind: 'statement', from: node.from, to: endOf(node) };
    const made: Statement = { kind: KINDS[node.name] ?? 'other', slot, blocks: [], conditions: [] };
    if (DEFINITIONS.includes(node.name)) {
      this.definition(node, context.names);
      return { ...made, kind: 'definition' };
    }
    const children = childrenOf(node);
    if (!node.getChild('Body')) {
      this.outline.leaves.push(slot);
      return { ...made, kind: 'plain' };
    }
    const inner = made.kind === 'loop' ? { ...context, isInLoop: true, canBreak: true } : context;
    children.forEach((child, index) => {
      if (child.name !== 'Body') return;
      const [keyword, { from, to }] = [children[index - 2]?.name ?? '', children[index - 1] as SyntaxNode];
      const kind = ['if', 'elif', 'while'].includes(keyword) ? 'condition' : keyword === 'in' && 'value';
      if (kind) this.outline.leaves.push({ ...context, kind, from, to });
      if (kind === 'condition') made.conditions.push(this.outline.leaves.at(-1) as Slot);
      made.blocks.push(this.block(child, inner));
    });
    return made;
  }

  private definition(node: SyntaxNode, names: Name[]): void {
    const body = node.getChild('Body');
    if (node.name === 'FunctionDefinition' && body)
      this.body(body, names, node.getChild('ParamList')?.getChildren('VariableName'));
    else
      for (const child of childrenOf(body ?? node)) if (DEFINITIONS.includes(child.name)) this.definition(child, names);
  }
}

/** A body's node runs on to the next statement, through line ends and comments. */
function endOf(node: SyntaxNode): number {
  const last = childrenOf(node).at(-1);
  return last && (node.name === 'Body' || node.getChild('Body')) ? endOf(last) : node.to;
}

/** The names that are given values in a body, but not in the functions within it. */
function assignedIn(node: SyntaxNode): SyntaxNode[] {
  const children = childrenOf(node);
  const names = children.map(({ name }) => name);
  const end =
    node.name === 'ForStatement'
      ? names.indexOf('in')
      : node.name === 'AssignStatement'
        ? names.lastIndexOf('AssignOp')
        : 0;
  const inner = children.filter(({ name }) => /Statement|Body/.test(name));
  return [...children.slice(0, end).filter(({ name }) => name === 'VariableName'), ...inner.flatMap(assignedIn)];
}

export function outlinePython(text: string): Outline {
  const outliner = new Outliner(text);
  outliner.body(parser.parse(text).topNode, []);
  return outliner.outline;
}
