// Changes that undo a trap of the language, where the code does not mean what it seems to.
import type { Change } from './change.ts';
import { isName, isNumber, isQuoted, type Tokens } from './Tokens.ts';
import { COMPARISON, CONDITION_EDGE } from './vocabulary.ts';

const about = (change: Change, subject: string): Change => ({ ...change, subject });

/** The division's two operands, with its sign. */
const division = (tokens: Tokens, at: number): string =>
  tokens.text(tokens.operandStart(at - 1), tokens.operandEnd(at + 1));

/** The one change that several make together, when they are in one slot and do not overlap. */
function together(tokens: Tokens, changes: Change[]): Change[] {
  const [first] = changes;
  if (!first || changes.length < 2) return changes;
  const { slot, outline } = tokens;
  let text = outline.text.slice(slot.from, slot.to);
  for (const { span, edits } of [...changes].reverse()) {
    const changed = edits[0]?.text as string;
    const put = changed.slice(span[0] - slot.from, changed.length - (slot.to - span[1]));
    text = text.slice(0, span[0] - slot.from) + put + text.slice(span[1] - slot.from);
  }
  return [{ ...first, edits: [{ slot, text }], span: [first.span[0], changes.at(-1)?.span[1] as number] }, ...changes];
}

function divisions(tokens: Tokens): Change[] {
  const { isPython } = tokens.outline;
  const each = (sign: string, kind: Change['kind'], other: string) =>
    tokens.all.flatMap((token, at) => {
      if (token !== sign) return [];
      const change = about(tokens.replace(kind, at, at, other), division(tokens, at));
      return tokens.text(tokens.operandStart(at - 1), tokens.operandEnd(at + 1)).match(/\d\.\d?/) && !isPython
        ? []
        : change;
    });
  const whole = together(tokens, isPython ? each('//', 'whole-division', '/') : each('/', 'whole-division', '* 1.0 /'));
  return isPython ? [...whole, ...together(tokens, each('/', 'true-division', '//'))] : whole;
}

/** The fraction is dropped from what is assigned or returned, where it was kept or rounded. */
function* fractions(tokens: Tokens, at: number): Generator<Change> {
  const [token, { isPython }] = [tokens.at(at), tokens.outline];
  if (/^(round|ceil|lround)$/.test(token)) {
    const first = tokens.operandStart(at);
    yield about(tokens.replace('rounding', first, at, isPython ? 'int' : '(int)'), token);
  } else if (/^([-+]?=|return)$/.test(token) || (!at && tokens.slot.kind === 'value' && !isPython)) {
    const [first, last] = [
      /=$|^return/.test(token) ? at + 1 : 0,
      tokens.all.length - 1 - Number(tokens.all.at(-1) === ';'),
    ];
    if (first <= last && (token === '-=' || /\/|\d\.\d/.test(tokens.text(first, last))))
      yield tokens.replace('operator', first, last, `${isPython ? 'int' : '(int)'}(${tokens.text(first, last)})`);
  }
}

/** `a == 1 or 2` becomes `a == 1 or a == 2`, and `1 < a < 9` in C two comparisons. */
function* comparisons(tokens: Tokens, at: number): Generator<Change> {
  const [first, last] = tokens.around(at, CONDITION_EDGE);
  if (first === at) return;
  const left = tokens.text(first, at);
  let [end, text] = [last, tokens.text(first, last)];
  const isBare = (index: number) => isQuoted(tokens.at(index)) || isNumber(tokens.at(index));
  for (; /^(or|\|\|)$/.test(tokens.at(end + 1)) && isBare(end + 2) && !COMPARISON.test(tokens.at(end + 3)); end += 2)
    text += ` ${tokens.at(end + 1)} ${left} ${tokens.at(end + 2)}`;
  if (end > last)
    yield {
      ...tokens.replace('bare-or', first, end, text),
      span: tokens.span(last + 2, end),
      subject: tokens.at(last + 2),
    };
  const middle = tokens.operandEnd(at + 1);
  if (!tokens.outline.isPython && COMPARISON.test(tokens.at(middle + 1))) {
    const value = tokens.text(at + 1, middle);
    yield about(tokens.replace('chained-comparison', at + 1, middle, `${value} && ${value}`), tokens.text(first, last));
  }
}

function* inC(tokens: Tokens, at: number): Generator<Change> {
  const [token, { slot }] = [tokens.at(at), tokens];
  const type = slot.names.find(({ name }) => name === token)?.type ?? '';
  const last = tokens.operandEnd(at);
  if (token === '=' && slot.kind === 'condition') yield tokens.replace('assigns', at, at, '==');
  if (token === '==' && slot.kind === 'statement' && tokens.operandEnd(0) === at - 1)
    yield tokens.replace('only-compares', at, at, '=');
  if (/^".*(?<! )%c/.test(token) && tokens.all.some((word) => word.includes('scanf')))
    yield tokens.replace('reads-line-end', at, at, token.replaceAll('%c', ' %c'));
  if (isName(token) && tokens.at(at - 1) === ',' && tokens.all.slice(0, at).some((word) => word.includes('scanf')))
    yield about(tokens.replace('no-address', at, last, `&${tokens.text(at, last)}`), tokens.text(at, last));
  const isCharacter = (type === 'char' && last === at) || (/^(char|string|std::string)/.test(type) && last > at);
  if (
    isCharacter &&
    !/^(=|\+=|-)$/.test(tokens.at(last + 1)) &&
    !isQuoted(tokens.at(last + 2)) &&
    !/^(&|>>)$/.test(tokens.at(at - 1))
  )
    yield about(tokens.replace('digit', at, last, `(${tokens.text(at, last)} - '0')`), tokens.text(at, last));
}

function* inPython(tokens: Tokens, at: number): Generator<Change> {
  const token = tokens.at(at);
  if (token === '==' && tokens.slot.kind === 'statement' && tokens.operandEnd(0) === at - 1)
    yield tokens.replace('only-compares', at, at, '=');
  if (!isName(token) || tokens.at(at - 1) === '.' || token === 'int') return;
  const last = tokens.operandEnd(at);
  const text = tokens.text(at, last);
  const mayBeText =
    /^input\(.*\)$|\[-?\d\]$/.test(text) && tokens.at(at - 2) !== 'int' && !/^[-+]?=$/.test(tokens.at(last + 1));
  if (mayBeText) yield about(tokens.replace('text-for-number', at, last, `int(${text})`), text);
}

export function* traps(tokens: Tokens): Generator<Change> {
  yield* divisions(tokens);
  const { all, slot, outline } = tokens;
  const words = all.filter((token) => token !== ';');
  if (
    slot.kind === 'statement' &&
    isName(tokens.at(0)) &&
    tokens.operandEnd(0) === words.length - 1 &&
    words.at(-1) !== ')'
  )
    yield about(tokens.replace('not-called', 0, words.length - 1, `${words.join('')}()`), words.join(''));
  for (const [at, token] of all.entries()) {
    yield* fractions(tokens, at);
    if (COMPARISON.test(token)) yield* comparisons(tokens, at);
    yield* outline.isPython ? inPython(tokens, at) : inC(tokens, at);
  }
}
