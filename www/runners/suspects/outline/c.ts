// Outlines C and C++. The grammar is trusted for statements alone, since it gets operators' precedence wrong.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { childrenOf, hasError } from './nodes.ts';
import type { Block, Context, Name, Outline, Slot, Statement } from './outline.ts';

const PLAIN = ['ExpressionStatement', 'ReturnStatement', 'BreakStatement', 'ContinueStatement'];
const LOOPS = ['ForStatement', 'ForRangeLoop', 'WhileStatement', 'DoStatement'];
const SIGILS: Record<string, string> = { PointerDeclarator: '*', ArrayDeclarator: '[]', FunctionDeclarator: '()' };

const isDeclarator = ({ name }: SyntaxNode): boolean => /Declarator$|^(Field)?Identifier$/.test(name);
const within = (declarator: SyntaxNode): SyntaxNode | undefined => childrenOf(declarator).find(isDeclarator);
const isType = ({ name }: SyntaxNode): boolean => /Type|Specifier$|^auto$/.test(name);

class Outliner {
  readonly outline: Outline;

  constructor(private readonly text: string) {
    this.outline = { text, isPython: false, bodies: [], leaves: [], fields: [], constants: [], declarations: [] };
  }

  /** The file, a namespace or a class. */
  definitions(parent: SyntaxNode, outer: Name[]): void {
    const fields = parent.getChildren('FieldDeclaration').flatMap((field) => this.declared(field));
    if (fields.length) this.outline.fields.push(fields);
    let names = [...outer, ...fields];
    for (const node of childrenOf(parent)) {
      if (node.name === 'FunctionDefinition') this.function(node, names);
      else if (node.name === 'PreprocDirective') this.macro(node);
      else if (/Specifier$|Declaration(List)?$|Definition$/.test(node.name)) this.definitions(node, names);
      if (node.name !== 'Declaration') continue;
      this.initialisers(node, { names, body: 0, isInLoop: false, canBreak: false }, true);
      names = [...names, ...this.declared(node)];
    }
  }

  private textOf({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }

  private leaf(kind: Slot['kind'], from: number, to: number, context: Context): Slot {
    const slot = { ...context, kind, from, to };
    this.outline.leaves.push(slot);
    return slot;
  }

  private macro(node: SyntaxNode): void {
    const [, start = '', name, number] =
      this.textOf(node).match(/^(#\s*define\s+(\w+)\s+)([\d.]+)\s*(\/[/*].*)?$/m) ?? [];
    const from = node.from + start.length;
    if (name && number) this.outline.constants.push({ name, from, to: from + number.length });
  }

  private declared(node: SyntaxNode, block?: Slot): Name[] {
    const children = childrenOf(node);
    const typeNode = children.find(isType) ?? node;
    const base = this.textOf(typeNode).replace(/^struct\s+(\w+).*/s, '$1');
    return children.filter(isDeclarator).flatMap((declarator) => {
      let [inner, type] = [declarator, base];
      const sizesAt: [number, number][] = [];
      for (let next = within(inner); next; [inner, next] = [next, within(next)]) {
        type += SIGILS[inner.name] ?? '';
        const size = inner.getChild('[')?.nextSibling;
        if (size && size.name !== ']') sizesAt.unshift([size.from, size.to]);
      }
      if (type.includes('()') || inner.firstChild) return [];
      const [name, isParameter] = [this.textOf(inner), node.name === 'ParameterDeclaration'];
      const typeAt: [number, number] = [typeNode.from, typeNode.to];
      this.outline.declarations.push({ name, type, at: inner.from, typeAt, sizesAt, isParameter, block });
      return { name, type };
    });
  }

  private initialisers(declaration: SyntaxNode, context: Context, isGlobal = false): void {
    for (const declarator of declaration.getChildren('InitDeclarator')) {
      const [name, value] = [this.textOf(declarator).match(/\w+/)?.[0], declarator.lastChild];
      if (!name || !value || value.name === 'ArgumentList' || hasError(declarator)) continue;
      const { from, to } = value;
      if (value.name === 'Number' && /^(static\s+)?const/.test(this.textOf(declaration)))
        this.outline.constants.push({ name, from, to });
      else if (isGlobal || value.name === 'InitializerList')
        this.leaf('table', from, to, context).variable = { name, end: declaration.to, isGlobal };
      else if (!/^(static|constexpr)\b|\]\s*=\s*"/.test(this.textOf(declaration)))
        this.leaf('value', from, to, context);
    }
  }

  private function(node: SyntaxNode, outer: Name[]): void {
    const body = node.getChild('CompoundStatement');
    if (!body) return;
    const context = { names: outer, body: body.from, isInLoop: false, canBreak: false };
    const slot: Slot = { ...context, kind: 'statement', from: body.from, to: body.to };
    const list = node.getChild('FunctionDeclarator')?.getChild('ParameterList');
    const parameters = list?.getChildren('ParameterDeclaration').flatMap((one) => this.declared(one, slot)) ?? [];
    this.outline.bodies.push(this.block(body, { ...context, names: [...outer, ...parameters] }, slot));
  }

  /** `whole` is its own slot, if that has been made. */
  private block(node: SyntaxNode, outer: Context, whole?: Slot): Block {
    const isCase = node.name === 'CaseStatement';
    if (node.name !== 'CompoundStatement' && !isCase) return { statements: [this.statement(node, outer)], gaps: [] };
    const inside = whole ?? { ...outer, kind: 'statement', from: node.from, to: node.to };
    const block: Block = { statements: [], gaps: [] };
    let context = outer;
    const gap = (at: number) => block.gaps.push({ ...context, kind: 'gap', from: at, to: at });
    for (const child of childrenOf(node).filter(({ name }) => /Statement$|Loop$|^Declaration$/.test(name))) {
      gap(child.from);
      block.statements.push(this.statement(child, context));
      if (child.name === 'Declaration') context = this.after(child, context, isCase ? undefined : inside);
    }
    gap(isCase ? node.to : node.to - 1);
    // What the grammar cannot read may be a macro that governs the next statement.
    return block.statements.some(({ kind }) => kind === 'definition') ? { ...block, gaps: [] } : block;
  }

  private after(declaration: SyntaxNode, context: Context, block?: Slot): Context {
    const added = this.declared(declaration, block);
    const kept = context.names.filter(({ name }) => !added.some((other) => other.name === name));
    return { ...context, names: [...kept, ...added] };
  }

  private statement(node: SyntaxNode, context: Context): Statement {
    const slot: Slot = { ...context, kind: 'statement', from: node.from, to: node.to };
    const made: Statement = { kind: 'other', slot, blocks: [], conditions: [] };
    if (PLAIN.includes(node.name)) {
      if (hasError(node)) return { ...made, kind: 'definition' };
      this.outline.leaves.push(slot);
      return { ...made, kind: 'plain' };
    }
    if (node.name === 'Declaration') {
      this.initialisers(node, context);
      return { ...made, kind: 'declaration' };
    }
    if (node.name === 'IfStatement' && !/^if\b/.test(this.textOf(node))) {
      // It is a macro for a loop, whose own variable is unknown here.
      const body = this.block(node.lastChild as SyntaxNode, { ...context, isInLoop: true, canBreak: true });
      return { ...made, kind: 'loop', blocks: [body] };
    }
    if (node.name === 'IfStatement') return { ...made, kind: 'if', ...this.branches(node, context) };
    if (LOOPS.includes(node.name)) return { ...made, kind: 'loop', ...this.loop(node, context) };
    if (node.name === 'CompoundStatement') return { ...made, blocks: [this.block(node, context)] };
    if (node.name !== 'SwitchStatement') return { ...made, kind: 'definition' };
    const cases = node.getChild('CompoundStatement')?.getChildren('CaseStatement') ?? [];
    return { ...made, blocks: cases.map((one) => this.block(one, { ...context, canBreak: true })) };
  }

  private condition(node: SyntaxNode, context: Context): Slot[] {
    const clause = node.getChild('ConditionClause') ?? node.getChild('ParenthesizedExpression');
    if (!clause || clause.getChild('Declaration')) return [];
    return [this.leaf('condition', clause.from + 1, clause.to - 1, context)];
  }

  private branches(node: SyntaxNode, context: Context): Pick<Statement, 'blocks' | 'conditions'> {
    const conditions = this.condition(node, context);
    const [, , first, , otherwise] = childrenOf(node);
    const blocks = first ? [this.block(first, context)] : [];
    if (otherwise?.name !== 'IfStatement')
      return { conditions, blocks: otherwise ? [...blocks, this.block(otherwise, context)] : blocks };
    const rest = this.branches(otherwise, context);
    return { conditions: [...conditions, ...rest.conditions], blocks: [...blocks, ...rest.blocks] };
  }

  private loop(node: SyntaxNode, outer: Context): Pick<Statement, 'blocks' | 'conditions'> {
    const children = childrenOf(node);
    const body = (node.name === 'DoStatement' ? children[1] : children.at(-1)) as SyntaxNode;
    const declaration =
      node.name === 'ForRangeLoop' ? undefined : children.slice(0, 3).find(({ name }) => name === 'Declaration');
    if (declaration) this.initialisers(declaration, outer);
    const context = declaration ? this.after(declaration, outer) : outer;
    const conditions = node.name === 'ForStatement' ? this.clauses(node, context) : this.condition(node, context);
    return { conditions, blocks: [this.block(body, { ...context, isInLoop: true, canBreak: true })] };
  }

  /** Returns the condition, if the `for` has one. */
  private clauses(node: SyntaxNode, context: Context): Slot[] {
    const [open, close] = [node.getChild('('), node.getChild(')')];
    const texts = open && close ? this.text.slice(open.to, close.from).split(';') : [];
    if (texts.length !== 3) return [];
    let from = open?.to as number;
    const slots = texts.map((text, index) => {
      const start = from;
      from += text.length + 1;
      if (!text.trim() || (!index && open?.nextSibling?.name === 'Declaration')) return [];
      return [this.leaf(index === 1 ? 'condition' : 'clause', start, start + text.length, context)];
    });
    return slots[1] as Slot[];
  }
}

const SPELT_OUT: Record<string, string> = { and: '&& ', or: '||', not: '!  ' };

/** The same text, place for place, with what the grammar cannot read put in a form that it can. */
function plainer(text: string): string {
  const loops = [...text.matchAll(/^[ \t]*#\s*define\s+(\w{2,})\(.*?\)\s*for\b/gm)].map(([, name]) => name);
  return text.replace(/\b\w+/g, (word) =>
    loops.includes(word)
      ? 'if'.padEnd(word.length)
      : Object.hasOwn(SPELT_OUT, word)
        ? (SPELT_OUT[word] as string)
        : word,
  );
}

export function outlineC(text: string): Outline {
  const outliner = new Outliner(text);
  outliner.definitions(parser.parse(plainer(text)).topNode, []);
  return outliner.outline;
}
