// Writes dist/leitai.zip: the page and its packs, for a USB stick.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { LAB } from './script.ts';

const README = [
  '请先把压缩包全部解压，再打开 index.html。',
  'lab 文件夹里是编译器，要和 index.html 放在一起。',
  '',
  '請先將壓縮檔全部解壓縮，再開啟 index.html。',
  '編譯器在 lab 資料夾裡，請將它和 index.html 放在一起。',
  '',
  'Unzip everything first, then open index.html.',
  'Keep the lab folder beside it: the compilers are in there.',
];

/** Fixed, so that the same files give the same zip. A zip holds local time, so this has no zone. */
const MODIFIED = new Date(2000, 0, 1);

export function writeZip(): void {
  const files: Record<string, Uint8Array> = {
    // Old versions of Notepad need the byte order mark and these line ends.
    'leitai/README.txt': Buffer.from(`\ufeff${README.join('\r\n')}\r\n`),
    'leitai/index.html': readFileSync('dist/index.html'),
  };
  for (const name of ['LICENSE-MIT', 'LICENSE-APACHE']) files[`leitai/${name}`] = readFileSync(name);
  for (const name of readdirSync(LAB).sort()) files[`leitai/lab/${name}`] = readFileSync(`${LAB}/${name}`);
  // Nearly all of it is base64 of gzip, where a higher level finds nothing more.
  writeFileSync('dist/leitai.zip', zipSync(files, { level: 1, mtime: MODIFIED }));
}
