// What stepping shows, against the same program looking at its own variables under native g++ or Python.
// A line that ends in "look: a b" must show a and b whole, and whatever else it shows must be right too.
// What a program cannot see of itself, such as what is unset or freed, is marked "shows: a 1; b 2".
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, STILL_VIEW, shareOnePage, test } from './helpers.ts';
import { traceOf } from './tracing.ts';

shareOnePage();

const INPUT = '3 4\n';
const LOOK = / +(?:\/\/|#) look: (.*)$/;
const SHOWS = /\/\/ shows: (.*)$/;

const isKnown = (value) => typeof value === 'string' || !!value?.items;
const isWhole = (value) => isKnown(value) && (value.items?.every(isWhole) ?? true);

const CPP = {
  head: `#include <bits/stdc++.h>
    template <class A, class B> bool equal(const A &actual, const B &shown) { return actual == shown; }
    bool equal(float actual, double shown) { return actual == float(shown); }
    template <class T> auto &inside(const T &adaptor) { struct Open : T { using T::c; }; return adaptor.*&Open::c; }
    template <class T> auto item(const T &list, int i, int) -> decltype(*std::begin(list)) { return *std::next(std::begin(list), i); }
    template <class T> auto &item(const T &adaptor, int i, long) { return inside(adaptor)[i]; }
    #define SAME(actual, shown) std::cout << #actual " = " #shown << (::equal(actual, shown) ? " right" : " wrong") << "\\n";\n`,
  // Only here does the end of one array lie where another starts, as in "a + 3 = &b[0]".
  same: (actual, shown) =>
    `SAME((${actual}), ${shown.startsWith('"') ? `std::string(${shown})` : shown.replace(/ = &.*/, '').replace('NULL', 'nullptr')})`,
  part(whole, { around: [open], keys, items }, i) {
    if (keys?.[i].endsWith(':')) return `${whole}.at(${keys[i].slice(0, -1)})`;
    if (keys) return `${whole}${open.startsWith('→') ? '->' : '.'}${keys[i]}`;
    if (items[0].items?.includes('→')) return `(*${whole}${'->next'.repeat(i)})`;
    if (open.startsWith('→')) return `${whole}[${i}]`;
    if (open === '(') return `std::get<${i}>(${whole})`;
    // Each library has its own order for these.
    return whole === 'hashed' ? `*hashed.find(${items[i]})` : `::item(${whole}, ${i}, 0)`;
  },
  length: (list) => `std::size(${list})`,
  visits: (visits) =>
    `{ static int visit; switch (visit++) { ${visits.map((statements, i) => `case ${i}: ${statements.join(' ')} break;`).join(' ')} } }`,
  run(path) {
    execFileSync('g++', ['-w', '-x', 'c++', path, '-o', `${path}.exe`]);
    return execFileSync(`${path}.exe`, { input: INPUT, encoding: 'utf8' });
  },
};

/** No template takes an array such as `int a[n]`. */
const C = {
  ...CPP,
  length: (list) => `sizeof ${list} / sizeof ${list}[0]`,
  part: (whole, value, i) => (value.keys ? CPP.part(whole, value, i) : `${whole}[${i}]`),
};

const PYTHON = {
  head: `def SAME(actual, shown): print(ascii(actual), "right" if repr(actual) == repr(shown) else "wrong")
VISITS = {}\n`,
  same: (actual, shown) => `SAME(${actual}, ${shown})`,
  part(whole, { around: [open], keys }, i) {
    if (keys) return keys[i].endsWith(':') ? `${whole}[${keys[i].slice(0, -1)}]` : `${whole}.${keys[i]}`;
    return open === '{' ? `list(${whole})[${i}]` : `${whole}[${i}]`;
  },
  length: (list) => `len(${list})`,
  visits: (visits, line) =>
    `; exec(VISITS.setdefault(${line}, ${JSON.stringify(visits.map((statements) => statements.join('\n')))}).pop(0))`,
  run: (path) => execFileSync('python3', [path], { input: INPUT, encoding: 'utf8' }),
};

/** A check of every part of a value that is shown. */
function checks(native, name, value) {
  const actual = name === 'this' ? '(*this)' : name;
  // A link of a list is checked by way of the next node, and no function can name its caller's variables.
  if (!isKnown(value) || value === '→' || /^&main::/.test(value)) return [];
  if (typeof value === 'string') return [native.same(actual, value)];
  const { items, keys, around, more = 0 } = value;
  const hasLength = keys ? keys.every((key) => key.endsWith(':')) : native === PYTHON || /^[[{]/.test(around[0]);
  const length = hasLength ? [native.same(native.length(actual), String(items.length + more))] : [];
  return [...length, ...items.flatMap((item, i) => checks(native, native.part(actual, value, i), item))];
}

test('what is printed is seen after the line that prints it', async ({ page, app }) => {
  await app.open(STILL_VIEW);
  for (const [language, text] of [
    ['cpp', '#include <iostream>\nint main() {\nprintf("a");\nstd::cout << "b";\nputs("c");\n}'],
    ['python', 'x = 1\nprint("a", end="")\nprint("b", end="")\nprint("c")'],
  ]) {
    const { snapshots } = await traceOf(page, language, text);
    expect(snapshots.map(({ printed }) => printed)).toEqual([undefined, 'a', 'ab', 'abc']);
  }
});

for (const [name, language, native] of [
  ['kinds.c', 'c', C],
  ['kinds.cpp', 'cpp', CPP],
  ['containers.cpp', 'cpp', CPP],
  ['kinds.py', 'python', PYTHON],
]) {
  test(`the variables of ${name} are what it finds them to be itself`, async ({ page, app }, info) => {
    await app.open(STILL_VIEW);
    const text = readFileSync(`tests/values/${name}`, 'utf8');
    const { lines, snapshots } = await traceOf(page, language, text, INPUT);
    let count = 0;
    const looking = text.split('\n').map((source, index) => {
      const wanted = source.match(LOOK)?.[1].split(' ');
      if (!wanted) return source;
      const visits = snapshots
        .filter(({ calling }, at) => lines[at] === index + 1 && !calling)
        .map(({ calls }) => new Map([...calls.at(-1).variables, ...calls[0].variables]));
      expect(visits.length, source).toBeGreaterThan(0);
      for (const shown of visits)
        expect
          .soft(
            wanted.filter((variable) => !isWhole(shown.get(variable))),
            source,
          )
          .toEqual([]);
      const all = visits.map((shown) => [...shown].flatMap(([variable, value]) => checks(native, variable, value)));
      count += all.flat().length;
      return source.replace(LOOK, () => native.visits(all, index));
    });
    writeFileSync(info.outputPath(name), native.head + looking.join('\n'));
    const printed = native.run(info.outputPath(name));
    expect(printed.match(/.* wrong$/gm)).toBeNull();
    expect(printed.match(/ right$/gm)).toHaveLength(count);
  });
}

test('pointers and lost variables are shown as the marks in pointers.c say', async ({ page, app }) => {
  await app.open(STILL_VIEW);
  const text = readFileSync('tests/values/pointers.c', 'utf8');
  const { lines, snapshots } = await traceOf(page, 'c', text);
  const textOf = (value) => {
    if (!value?.items) return value === null ? '?' : typeof value === 'string' ? value : `<${value.hidden}>`;
    const items = value.items.map((item, i) => `${value.keys?.[i] ?? ''} ${textOf(item)}`.trim());
    return value.around.join(items.join(', '));
  };
  for (const [index, source] of text.split('\n').entries()) {
    const marks = source.match(SHOWS)?.[1].split('; ');
    if (!marks) continue;
    const { calls } = snapshots[lines.lastIndexOf(index + 1)];
    const variables = calls[0].name === 'main' ? calls.flatMap((call) => call.variables) : calls[0].variables;
    expect.soft(variables.map(([name, value]) => `${name} ${textOf(value)}`)).toEqual(expect.arrayContaining(marks));
  }
});

test('stepping goes on through an exception, a long jump and a deep recursion', async ({ page, app }) => {
  await app.open(STILL_VIEW);
  const names = ({ calls }) => calls.map(({ name }) => name).join(' ');
  for (const [language, header, leave, arrive] of [
    ['cpp', 'cstdio', 'throw 1', 'try { fall(2); } catch (int) {'],
    ['c', 'setjmp.h>\njmp_buf top;\n#include <stdio.h', 'longjmp(top, 1)', 'if (!setjmp(top)) fall(2); else {'],
  ]) {
    const text = `#include <${header}>\nvoid fall(int n) {\nif (!n) ${leave};\nfall(n - 1);\n}
      int main() {\nlong big = 1;\n${arrive}\nbig <<= 40;\n}\nreturn 0;\n}`;
    const { snapshots } = await traceOf(page, language, text);
    expect(snapshots.map(names), language).toContain('fall fall fall main ');
    expect(names(snapshots.at(-1)), language).toBe('main ');
    expect(snapshots.at(-1).calls[0].variables[0].slice(0, 2)).toEqual(['big', '1099511627776']);
  }
  const deep = 'int down(int n) {\nreturn n ? 1 + down(n - 1) : 0;\n}\nint main() {\nreturn down(50000) - 50000;\n}';
  const { count, fault } = await traceOf(page, 'c', deep);
  expect([count > 150_000, fault]).toEqual([true, undefined]);
});
