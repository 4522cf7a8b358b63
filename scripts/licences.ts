// The licence notices of everything that ends up in the page, read from the installed packages.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { output } from './shell.ts';
import { rustFor, WASM } from './toolchain.ts';

interface Library {
  name: string;
  version: string;
  /** An SPDX expression, such as `MIT OR Apache-2.0`. */
  licence: string;
  authors: string[];
  /** The texts of its licence and notice files. */
  files: string[];
}

/** What one library asks us to pass on under one licence. */
interface Notice {
  licence: string;
  credits: string[];
  terms: string;
}

interface NpmManifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

interface LockedPackage {
  dev?: true;
  devOptional?: true;
  optional?: true;
  dependencies?: Record<string, string>;
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  manifest_path: string;
  source: string | null;
}

/** Where each licence's terms begin, after any title and copyright lines. */
const OPENINGS: Record<string, RegExp> = {
  MIT: /Permission is hereby granted, free of charge, to any\s+person\s+obtaining\s+a\s+copy\s+of\s+this/,
  'Unicode-3.0': /NOTICE TO USER/,
  ISC: /Permission to use, copy, modify/,
  'BSD-2-Clause': /Redistribution and use/,
  'BSD-3-Clause': /Redistribution and use/,
  Zlib: /This software is provided .as-is./,
};
const APACHE = 'Apache-2.0';

export const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r', '');
const mitFor = (credits: string[]) => read('LICENSE-MIT').replace(/^Copyright.*/m, credits.join('\n'));
const withoutAddress = (author: string) => author.replace(/\s*[<(].*/, '');

function licenceFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^((\w+-)?licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => read(join(folder, entry.name)));
}

function rust(program: string, args: string[]): string {
  const printed = output(program, args, rustFor(WASM));
  if (printed === undefined) throw new Error(`The licence notices need “${program} ${args.join(' ')}”, which failed.`);
  return printed;
}

/** Every npm package, by its folder. */
export function lockedPackages(): Record<string, LockedPackage> {
  return JSON.parse(read('package-lock.json')).packages;
}

export function npmPackage(folder: string): Library {
  const { name, version, license = '', author }: NpmManifest = JSON.parse(read(join(folder, 'package.json')));
  const authors = author ? [typeof author === 'string' ? author : author.name] : [];
  return { name, version, licence: license, authors, files: licenceFiles(folder) };
}

/** Types, and the parser of markdown-it's own command line, are installed with the page's packages but never bundled. */
const NEVER_BUNDLED = /node_modules\/(@types\/|argparse$)/;

function pagePackages(): Library[] {
  return Object.entries(lockedPackages())
    .filter(([folder, { dev, devOptional }]) => folder && !dev && !devOptional && !NEVER_BUNDLED.test(folder))
    .filter(([folder, { optional }]) => !optional || existsSync(folder))
    .map(([folder]) => npmPackage(folder));
}

/** What is linked into the wasm that is built with these flags. */
export function crates(...flags: string[]): Library[] {
  const tree = ['tree', '--locked', '--target', WASM, '--edges', 'normal,no-proc-macro', '--prefix', 'none', ...flags];
  const linked = new Set(rust('cargo', tree).match(/^\S+ v\S+/gm));
  const metadata = ['metadata', '--locked', '--format-version', '1', '--filter-platform', WASM, ...flags];
  const { packages }: { packages: Crate[] } = JSON.parse(rust('cargo', metadata));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, authors, manifest_path }) => {
      return { name, version, licence: license ?? '', authors, files: licenceFiles(dirname(manifest_path)) };
    });
}

/** A toolchain's own notice is a long web page about every platform, so what the wasm uses is written out. */
export function standardLibrary(): Library {
  const credits = [
    'Copyright (c) The Rust Project Developers',
    'Copyright (c) 2014 Alex Crichton (dlmalloc)',
    "Copyright (c) 2016 Amanieu d'Antras (hashbrown)",
  ];
  const mit = mitFor(credits);
  // For its Unicode tables. Not every distribution's Rust has the file.
  const unicode = join(rust('rustc', ['--print', 'sysroot']), 'share/doc/rust/licenses/Unicode-3.0.txt');
  return {
    name: 'Rust’s standard library',
    version: rust('rustc', ['--version']).split(' ')[1] ?? '',
    authors: [],
    ...(existsSync(unicode)
      ? { licence: 'MIT AND Unicode-3.0', files: [mit, read(unicode)] }
      : { licence: 'MIT', files: [mit] }),
  };
}

/** The licences that bind us: of a choice, MIT or else Apache. */
function chosenLicences(expression: string): string[] {
  return expression.split(' AND ').map((choice) => {
    const offered = choice.replace(/[()]/g, '').split(/ OR |\//);
    return ['MIT', APACHE].find((licence) => offered.includes(licence)) ?? offered[0] ?? '';
  });
}

function copyrightLines(text: string): string[] {
  const lines = text.match(/^\s*(Copyright (\(c\)|©|\d)|©).*/gim) ?? [];
  return lines.map((line) => line.trim());
}

function notice({ name, version, authors, files }: Library, licence: string): Notice {
  const credited = (lines: string[]) =>
    lines.length || !authors.length ? lines : [`By ${authors.map(withoutAddress).join(', ')}`];
  if (licence === APACHE) {
    // Its terms are the same for everyone, and packages often give only a pointer to them.
    const [terms = ''] = read('LICENSE-APACHE').split('END OF TERMS AND CONDITIONS');
    const credits = credited(files.flatMap(copyrightLines));
    if (credits.length) return { licence, credits, terms };
  }
  for (const file of files) {
    const start = OPENINGS[licence]?.exec(file)?.index;
    if (start === undefined) continue;
    // A file that offers a choice may go on to the licence that we did not take.
    const [terms = ''] = file.slice(start).split(/[~\s]*Apache License\s+Version 2\.0/);
    return { licence, credits: credited(copyrightLines(file.slice(0, start))), terms };
  }
  throw new Error(
    `${name} ${version} has no notice that scripts/licences.ts knows for its licence (${licence || 'none declared'}).`,
  );
}

/** A paragraph to a line, so that texts that differ only in their line breaks are one. */
function unwrapped(terms: string): string {
  const paragraphs = terms.trim().split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.trim().replace(/\s+/g, ' ')).join('\n\n');
}

/** Plain text: Leitai's own licence, then each distinct licence text after the libraries that use it. */
export function notices(libraries: Library[]): string {
  const groups = new Map<string, { licence: string; users: string[] }>();
  for (const library of libraries) {
    for (const chosen of chosenLicences(library.licence)) {
      const { licence, credits, terms } = notice(library, chosen);
      const text = unwrapped(terms);
      const group = groups.get(text) ?? { licence, users: [] };
      group.users.push([`${library.name} ${library.version}`, ...credits].join('\n  '));
      groups.set(text, group);
    }
  }
  const { license }: NpmManifest = JSON.parse(read('package.json'));
  const ours = `Leitai. ${copyrightLines(read('LICENSE-MIT')).join(' ')}. Licence: ${license}.`;
  const sections = [...groups].map(
    ([text, { licence, users }]) => `--- Libraries under the ${licence} licence ---\n\n${users.join('\n')}\n\n${text}`,
  );
  return `${[ours, ...sections].join('\n\n')}\n`;
}

export const licenceNotices = () => notices([...pagePackages(), ...crates(), standardLibrary()]);
