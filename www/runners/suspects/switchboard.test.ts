// One build that holds every change, against each change built alone, under native gcc.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { applied } from './changes/change.ts';
import { changesOf } from './changes/index.ts';
import { outlineC } from './outline/c.ts';
import { Switchboard } from './switchboard.ts';

const PROGRAM = `#include <stdio.h>
#define STRIDE 2
const int costs[] = {1, 2, 3};
int total = 5;
int twice(int n) { int m; m = n * 2; return m; }
int main() {
  int a = 3, b = 7, marks[2] = {4, 6};
  for (int i = 0; i < 3; i++) {
    if (a < b && i != 1) a += STRIDE; else if (a > 4) b = b - costs[i]; // the rest
    if (b > 9) break;
    switch (i) { case 0: total += twice(a); case 1: total--; break; default: total += marks[1] / 4; }
  }
  printf("%d %d %d\\n", a, b, total);
  return 0;
}
`;

const folder = mkdtempSync(join(tmpdir(), 'switchboard-'));
afterAll(() => rmSync(folder, { recursive: true }));

function built(name, text) {
  const flags = ['-w', '-include', 'stdio.h', '-include', 'stdlib.h', '-Dleitai_getenv=getenv', '-xc', '-'];
  execFileSync('gcc', [...flags, '-o', join(folder, name)], { input: text });
  return (setting = '') =>
    spawnSync(join(folder, name), { env: { LEITAI_CHANGE: setting }, encoding: 'utf8', timeout: 2000 }).stdout;
}

test('each kind of change to each kind of slot does what it does when built alone', { timeout: 60_000 }, () => {
  const clues = { isCpp: false, unset: [], finding: {} };
  const changes = changesOf(outlineC(PROGRAM), clues).filter(({ needsBuild }) => !needsBuild);
  const switchboard = new Switchboard(
    PROGRAM,
    changes.flatMap(({ edits }) => edits),
  );
  const [together, unchanged] = [built('all', switchboard.text), built('plain', PROGRAM)()];
  expect(together()).toBe(unchanged);

  // These may never end, or print what is not theirs.
  const isRisky = ({ edits }) => edits.some(({ text }) => /\bi\b|\bm\b|printf|return|\[/.test(text));
  const telling = changes.filter(
    (change) => !isRisky(change) && together(switchboard.setting(change.edits)) !== unchanged,
  );
  const samples = new Map(telling.map((change) => [`${change.kind} ${change.edits[0].slot.kind}`, change]));
  expect([...samples.keys()]).toEqual(
    expect.arrayContaining(['number table', 'number value', 'falls-through gap', 'move statement']),
  );
  for (const [name, { edits }] of samples)
    expect(together(switchboard.setting(edits)), name).toBe(built('alone', applied(PROGRAM, edits))());
});
