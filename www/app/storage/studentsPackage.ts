// The students' package: a zip of their page, with the folder `lab` beside it.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { refuse } from '../../core/errors.ts';
import { type LabContents, packScript, takePack } from '../../core/packs.ts';
import type { Link } from '../links/link.ts';
import { studentsPage } from './studentsPage.ts';

async function packValue<Value>(name: string): Promise<Value> {
  return (await takePack<Value>(name)) ?? refuse('package-no-lab', { detail: `lab/${name}.js` });
}

/** Rejects if a part of `lab` is missing. */
export async function makePackage(folder: string, links: Link[], progress: (share: number) => void): Promise<Blob> {
  const pieces: BlobPart[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece as Uint8Array<ArrayBuffer>));
  const add = (path: string, text: string) => {
    // Nearly all of it is base64, on which more effort gains nothing.
    const entry = new ZipDeflate(`${folder}/${path}`, { level: 1 });
    zip.add(entry);
    entry.push(strToU8(text), true);
  };
  const { packs, licences } = await packValue<LabContents>('contents');
  add('index.html', studentsPage(links));
  add('lab/LICENCES.txt', licences);
  for (const [index, name] of packs.entries()) {
    const value = await packValue(name);
    add(`lab/${name}.js`, packScript(name, typeof value === 'function' ? String(value) : JSON.stringify(value)));
    progress((index + 1) / packs.length);
  }
  zip.end();
  return new Blob(pieces);
}
