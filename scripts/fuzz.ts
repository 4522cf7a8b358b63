// npm run fuzz -- [SECONDS] [TARGET...]: libFuzzer on stable Rust, and a mutator for links.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { fuzzLinks } from '../fuzz/links.ts';
import { output, run } from './shell.ts';

const COVERAGE = ['level=4', 'inline-8bit-counters', 'pc-table', 'trace-compares'].map(
  (option) => `-Cllvm-args=-sanitizer-coverage-${option}`,
);
const ROW = '<row><c r="B1"><v>1E3</v></c><c t="inlineStr"><t>&#x41;</t></c></row>';
const SEEDS = [
  'leitai-rules 1\ngame: duel\nwall: stop',
  'order:123546,rule4-at:2',
  '1.2.3,2.2.0',
  'START\nPICK 1\nPICK 2\n',
  '1: X 8 100 Z 12 100',
  '1,15010101,王芳',
  '学号,姓名\n3,王芳\n1班/王芳_3.txt\nw_1_2026_a.zip/1.txt\n王芳_7_assignsubmission_file/a.c',
  zipSync(
    { 'a.zip': zipSync({ 'xl/workbook.xml': strToU8(''), 'xl/worksheets/sheet1.xml': strToU8(ROW) }, { level: 0 }) },
    { level: 0 },
  ),
];

const [seconds = '300', ...named] = process.argv.slice(2);
const targets = named.length ? named : [...readdirSync('fuzz/src/bin').map((file) => file.replace('.rs', '')), 'links'];
// Naming the target keeps the coverage flags off build scripts.
const host = /host: (.*)/.exec(output('rustc', ['-vV']) ?? '')?.[1] ?? '';
const cases = readdirSync('tests/cases')
  .filter((file) => file.endsWith('.jsonl'))
  .flatMap((file) => readFileSync(`tests/cases/${file}`, 'utf8').trim().split('\n'));
const seeds = [
  ...SEEDS,
  ...cases.map((line) => JSON.parse(line)).flatMap(({ input, output = '' }): string[] => [input, output]),
];

for (const target of targets) {
  if (target === 'links') {
    const end = Date.now() + 1000 * Number(seconds);
    console.log(`links: ${fuzzLinks(() => Date.now() < end)} runs`);
    continue;
  }
  const corpus = `fuzz/corpus/${target}`;
  for (const folder of [corpus, 'fuzz/artifacts']) mkdirSync(folder, { recursive: true });
  for (const [i, seed] of seeds.entries()) writeFileSync(`${corpus}/seed-${i}`, seed);
  const crate = ['--package=leitai-fuzz', '--features=libfuzzer-sys/link_libfuzzer'];
  const build = ['run', '--quiet', '--profile=fuzz', ...crate, '--target', host, '--bin', target];
  const limits = [`-max_total_time=${seconds}`, '-max_len=600', '-timeout=10', '-verbosity=0', '-print_final_stats=1'];
  run('cargo', [...build, '--', corpus, '-artifact_prefix=fuzz/artifacts/', ...limits], {
    ...process.env,
    RUSTFLAGS: ['-Cpasses=sancov-module', ...COVERAGE].join(' '),
  });
}
