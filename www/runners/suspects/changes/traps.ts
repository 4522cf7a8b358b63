// Changes that undo a trap of the language, where the code does not mean what it seems to.
import type { Change } from './change.ts';
import { isName, isNumber, isQuoted, type Tokens } from './Tokens.ts';
import { isNumeric, typeOf } from './types.ts';
import { COMPARISON, CONDITION_EDGE } from './vocabulary.ts';

const about = (change: Change, subject: string): Change => ({ ...change, subject });
const glaring = (change: Change): Change => ({ ...change, isGlaring: true });

/** Those of two plain numbers are changed together, then all of a slot's, and then each alone. */
function* divisions(tokens: Tokens, sign: string, kind: Change['kind'], other: string): Generator<Change> {
  const { all, outline } = tokens;
  const operands = (at: number): [number, number] => [tokens.operandStart(at - 1), tokens.operandEnd(at + 1)];
  // In C, a division that has a decimal in it keeps its fraction.
  const places = all.flatMap((token, at) =>
    token === sign && (outline.isPython || !/\d\./.test(tokens.text(...operands(at)))) ? at : [],
  );
  const plain = places.filter(
    (at) => isNumber(tokens.at(at - 1)) && isNumber(tokens.at(at + 1)) && !/^[*/]/.test(tokens.at(at - 2)),
  );
  for (const chosen of [plain, places, ...places.map((at) => [at])].filter(({ length }) => length)) {
    const [first, last] = [chosen[0] as number, chosen.at(-1) as number];
    const text = all.map((token, at) => (chosen.includes(at) ? other : token)).slice(first, last + 1);
    yield {
      ...about(tokens.replace(kind, first, last, text.join(' ')), tokens.text(...operands(first))),
      // C has no other sign to put there, so the divisor is to be written anew.
      blanks: chosen.map((at) => (outline.isPython ? tokens.span(at) : tokens.span(at + 1, operands(at)[1]))),
      isGlaring:
        kind === 'whole-division' && chosen === plain && Number(tokens.at(first - 1)) < Number(tokens.at(first + 1)),
    };
  }
}

/** The fraction is dropped from what is assigned or returned, where it was kept or rounded. */
function* fractions(tokens: Tokens, at: number): Generator<Change> {
  const [token, { isPython }] = [tokens.at(at), tokens.outline];
  if (/^(round|ceil|lround)$/.test(token) && tokens.at(at + 1) === '(') {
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
      ...glaring(tokens.replace('bare-or', first, end, text)),
      span: tokens.span(last + 2, end),
      subject: tokens.at(last + 2),
    };
  const middle = tokens.operandEnd(at + 1);
  if (!tokens.outline.isPython && COMPARISON.test(tokens.at(middle + 1))) {
    const value = tokens.text(at + 1, middle);
    yield glaring(
      about(tokens.replace('chained-comparison', at + 1, middle, `${value} && ${value}`), tokens.text(first, last)),
    );
  }
}

function* inC(tokens: Tokens, at: number): Generator<Change> {
  const [token, { slot }] = [tokens.at(at), tokens];
  const last = tokens.operandEnd(at);
  if (!at && token === '*' && /^(\+\+|--)$/.test(tokens.at(2)) && tokens.at(3) === ';')
    yield glaring(about(tokens.replace('pointer-moved', 0, 1, `(*${tokens.at(1)})`), tokens.text(0, 2)));
  if (token === '=' && slot.kind === 'condition') yield tokens.replace('assigns', at, at, '==');
  if (token === '==' && slot.kind === 'statement' && tokens.operandEnd(0) === at - 1)
    yield glaring(tokens.replace('only-compares', at, at, '='));
  if (/^".*(?<! )%c/.test(token) && tokens.all.some((word) => word.includes('scanf')))
    yield tokens.replace('reads-line-end', at, at, token.replaceAll('%c', ' %c'));
  if (
    isName(token) &&
    isNumeric(typeOf(tokens, at, last)) &&
    tokens.at(at - 1) === ',' &&
    tokens.all.slice(0, at).some((word) => word.includes('scanf'))
  )
    yield about(tokens.replace('no-address', at, last, `&${tokens.text(at, last)}`), tokens.text(at, last));
  if (/^str(n|i|case)?cmp$/.test(token) && !COMPARISON.test(tokens.at(last + 1)) && tokens.at(at - 1) !== '!')
    yield {
      ...glaring(tokens.replace('strcmp', at, last, `${tokens.text(at, last)} == 0`)),
      span: [tokens.span(last)[1], tokens.span(last)[1]],
      subject: token,
    };
  const isValue =
    !/^(=|\+=|-)$/.test(tokens.at(last + 1)) &&
    !isQuoted(tokens.at(last + 2)) &&
    !/^(&|>>|\.|->)$/.test(tokens.at(at - 1));
  if (isName(token) && isValue && typeOf(tokens, at, last) === 'char')
    yield about(tokens.replace('digit', at, last, `(${tokens.text(at, last)} - '0')`), tokens.text(at, last));
}

/** `b = a`, `a = b = […]` and `[[0] * n] * n` each leave one list under several names. */
function* sharedLists(tokens: Tokens, at: number): Generator<Change> {
  const { all, slot } = tokens;
  const last = all.length - 1;
  if (tokens.at(at - 1) !== '=' || slot.kind !== 'statement') return;
  if (at === last && slot.names.some(({ name, type }) => name === all[at] && type === 'group'))
    yield tokens.replace('shared-list', at, at, `__import__('copy').deepcopy(${all[at]})`);
  if (at === 2 && all[at + 1] === '=')
    yield tokens.replace('shared-list', at, at + 1, `${tokens.text(at + 2, last)}; ${all[at]} =`);
  const close = all[at] === '[' && all[at + 1] === '[' ? tokens.partner(at) : last;
  if (all[close + 1] === '*')
    yield glaring(
      tokens.replace(
        'shared-list',
        at,
        last,
        `[${tokens.text(at + 1, close - 1)} for _ in range(${tokens.text(close + 2, last)})]`,
      ),
    );
}

function* inPython(tokens: Tokens, at: number): Generator<Change> {
  const token = tokens.at(at);
  if (token === '==' && tokens.slot.kind === 'statement' && tokens.operandEnd(0) === at - 1)
    yield glaring(tokens.replace('only-compares', at, at, '='));
  yield* sharedLists(tokens, at);
  if (!isName(token) || tokens.at(at - 1) === '.' || token === 'int') return;
  const last = tokens.operandEnd(at);
  const text = tokens.text(at, last);
  const mayBeText =
    /^input\(.*\)$|\[[^:]*\]$/.test(text) && tokens.at(at - 2) !== 'int' && !/^[-+]?=$/.test(tokens.at(last + 1));
  if (mayBeText) yield about(tokens.replace('text-for-number', at, last, `int(${text})`), text);
}

export function* traps(tokens: Tokens): Generator<Change> {
  const { all, slot, outline } = tokens;
  yield* outline.isPython
    ? divisions(tokens, '//', 'whole-division', '/')
    : divisions(tokens, '/', 'whole-division', '* 1.0 /');
  if (outline.isPython) yield* divisions(tokens, '/', 'true-division', '//');
  const words = all.filter((token) => token !== ';');
  if (
    slot.kind === 'statement' &&
    isName(tokens.at(0)) &&
    tokens.operandEnd(0) === words.length - 1 &&
    words.at(-1) !== ')'
  )
    yield glaring(about(tokens.replace('not-called', 0, words.length - 1, `${words.join('')}()`), words.join('')));
  for (const [at, token] of all.entries()) {
    yield* fractions(tokens, at);
    if (COMPARISON.test(token)) yield* comparisons(tokens, at);
    yield* outline.isPython ? inPython(tokens, at) : inC(tokens, at);
  }
}
