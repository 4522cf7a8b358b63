import { expect, test } from 'vitest';
import { elseFinder } from './stretch.ts';
import { statementAt, whyNot } from './whyNot.ts';

// Each line, then its statement: kind, the line of its guard, and what it skips or calls.
const PROGRAM = [
  ['void turn() {', 'parameters'],
  ['  dir = -dir;', 'plain'],
  ['} void idle() {', 'parameters'],
  ['  turn();', 'plain', undefined, { calls: ['turn'] }],
  ['} int main() {', 'parameters'],
  ['  while (n--) {', 'condition'],
  ['    if (dead)', 'condition', 6],
  ['      break;', 'jump', 7, { skipsTo: 16 }],
  ['    if (near) {', 'condition', 6],
  ['      if (wall) // or else', 'condition', 9],
  ['        turn();', 'plain', 10, { calls: ['turn'] }],
  ['      else cell++;', 'plain', 10],
  ['      steps++;', 'plain', 9],
  ['    } else'],
  ['      rest++;', 'plain', 9],
  ['  }'],
  ['  switch (key) {', 'condition'],
  ['    case 1: break;', 'jump', 17, { skipsTo: 20 }],
  ['    case 2: score++;', 'plain', 17],
  ['  }'],
];
const written = PROGRAM.flatMap(([, kind, guard, rest], index) =>
  kind ? { kind, guard, line: index + 1, ...rest } : [],
);
const indexOf = (line) => written.findIndex((statement) => statement.line === line);
const statements = written.map(({ guard, line, ...rest }) => ({
  line,
  lastLine: line,
  function: line < 3 ? 'turn' : line < 5 ? 'idle' : 'main',
  guard: guard && indexOf(guard),
  calls: [],
  ...rest,
}));

/** `ran` lists lines, with + or - after a condition that was true or false. */
async function obstacle(line, ran) {
  const evaluations = ran.split(' ').map((word) => ({
    word,
    statement: indexOf(Number.parseInt(word, 10)),
    outcome: { '+': true, '-': false }[word.at(-1)],
  }));
  const stretch = {
    statements,
    hasElse: elseFinder({ language: 'c', text: PROGRAM.map(([text]) => text).join('\n') }),
    evaluationsOf: async (index) => evaluations.filter(({ statement }) => statement === index),
  };
  const found = await whyNot(stretch, statementAt(stretch, line));
  return found && [found.evaluation?.word, found.uncalled].filter(Boolean).join(' ');
}

test.each([
  ['a loop that never goes round', 13, '5 6-', '6-'],
  ['the innermost condition that was tested', 11, '5 6+ 7- 9- 15 6-', '9-'],
  ['an else whose condition was true', 12, '5 6+ 7- 9+ 10+ 11 1 2 13 6-', '10+'],
  ['a bare else', 14, '5 6+ 7- 9+ 10- 12 13 6-', '9+'],
  ['a line after an inner else', 13, '5 6+ 7- 9- 15 6-', '9-'],
  ['an earlier break', 15, '5 6+ 7+ 8', '8'],
  ['a switch, and not the break of another case', 19, '5 6- 17 18', '17'],
  ['a function whose caller was kept from running', 2, '5 6+ 7- 9+ 10- 12 13 6-', '10- turn'],
  ['a function that nothing calls', 4, '5 6-', 'idle'],
  ['nothing, when the run ended on the way', 13, '5 6+ 7- 9+ 10+ 11', undefined],
  ['nothing, when the stretch lies elsewhere', 19, '6+ 7- 9- 15', undefined],
])('why not: %s', async (_, line, ran, expected) => {
  expect(await obstacle(line, ran)).toBe(expected);
});
