// What stepping shows, against the same program looking at its own variables under native g++ or Python.
// A line that ends in "look: a b" must show a and b whole, and whatever else it shows must be right too.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, STILL_VIEW, shareOnePage, test } from './helpers.ts';
import { traceOf } from './tracing.ts';

shareOnePage();

const INPUT = '3 4\n';
const LOOK = / +(?:\/\/|#) look: (.*)$/;

const isKnown = (value) => typeof value === 'string' || !!value?.items;
const isWhole = (value) => isKnown(value) && (value.items?.every(isWhole) ?? true);

const CPP = {
  head: `#include <bits/stdc++.h>
    template <class T> auto length(const T &list, size_t, int) -> decltype(list.size()) { return list.size(); }
    size_t length(const void *, size_t bytes, long) { return bytes; }
    #define LENGTH(list) length(list, sizeof(list) / sizeof((list)[0]), 0)
    template <class A, class B> bool equal(const A &actual, const B &shown) { return actual == shown; }
    bool equal(float actual, double shown) { return actual == float(shown); }
    #define SAME(actual, shown) std::cout << #actual " = " << (actual) << (::equal(actual, shown) ? " right" : " wrong") << "\\n";\n`,
  same: (actual, shown) => `SAME(${actual}, ${shown.startsWith('"') ? `std::string(${shown})` : shown})`,
  length: (list) => `LENGTH(${list})`,
  visits: (visits) =>
    `{ static int visit; switch (visit++) { ${visits.map((statements, i) => `case ${i}: ${statements.join(' ')} break;`).join(' ')} } }`,
  run(path) {
    execFileSync('g++', ['-w', '-x', 'c++', path, '-o', `${path}.exe`]);
    return execFileSync(`${path}.exe`, { input: INPUT, encoding: 'utf8' });
  },
};

const PYTHON = {
  head: `def SAME(actual, shown): print(ascii(actual), "right" if repr(actual) == repr(shown) else "wrong")
VISITS = {}\n`,
  same: (actual, shown) => `SAME(${actual}, ${shown})`,
  length: (list) => `len(${list})`,
  visits: (visits, line) =>
    `; exec(VISITS.setdefault(${line}, ${JSON.stringify(visits.map((statements) => statements.join('\n')))}).pop(0))`,
  run: (path) => execFileSync('python3', [path], { input: INPUT, encoding: 'utf8' }),
};

/** A check of every part of a value that is shown. */
function checks(native, name, value) {
  const actual = name === 'this' ? '(*this)' : name;
  if (!isKnown(value)) return [];
  if (typeof value === 'string') return [native.same(actual, value)];
  const { items, keys, around, more = 0 } = value;
  const part = (i) => {
    if (keys) return keys[i].endsWith(':') ? `${actual}[${keys[i].slice(0, -1)}]` : `${actual}.${keys[i]}`;
    return around[0] === '{' ? `list(${actual})[${i}]` : `${actual}[${i}]`;
  };
  const length = keys ? [] : [native.same(native.length(actual), String(items.length + more))];
  return [...length, ...items.flatMap((item, i) => checks(native, part(i), item))];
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
  ['kinds.c', 'c', CPP],
  ['kinds.cpp', 'cpp', CPP],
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
