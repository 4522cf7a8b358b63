// A class's downloads, for the tests that mark one.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, link } from './helpers.ts';

const PACK = `
import io, json, sys, zipfile
tree, names = json.load(sys.stdin)
class Entry(zipfile.ZipInfo):
    def _encodeFilenameFlags(self): return self.filename.encode(names), self.flag_bits
def pack(tree):
    out = io.BytesIO()
    with zipfile.ZipFile(out, 'w') as packed:
        for path, content in tree.items():
            packed.writestr(Entry(path), content if isinstance(content, str) else pack(content), zipfile.ZIP_DEFLATED)
    return out.getvalue()
sys.stdout.buffer.write(pack(tree))`;

/** A zip of paths to texts or to inner zips, made by Python, with its names unmarked in that encoding. */
export const download = (tree, names = 'utf-8') =>
  execFileSync('python3', ['-c', PACK], { input: JSON.stringify([tree, names]) });

export const rowOf = (page, student) => page.locator(`[data-testid=student-row][data-student="${student}"]`);

/** Waits until the rows that have a verdict are exactly these, and no student has two. */
export async function expectVerdicts(page, verdicts, message) {
  const rows = page.locator('[data-testid=student-row][data-verdict]');
  const read = () => rows.evaluateAll((all) => all.map(({ dataset }) => [dataset.student, dataset.verdict]).sort());
  await expect.poll(read, message).toEqual(Object.entries(verdicts).sort());
}

let assignments = 0;
/** The link to an assignment that nothing has used. */
export const newAssignment = (params = {}) =>
  link('homework', { mode: 'class', id: `test${++assignments}`, ...params });

/** Unzips a students' package, and gives the address of its page. */
export function unzipPackage({ name, bytes }, folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.zip'), bytes);
  execFileSync('python3', ['-m', 'zipfile', '-e', join(folder, 'package.zip'), folder]);
  return pathToFileURL(join(folder, name.replace('.zip', ''), 'index.html')).href;
}
