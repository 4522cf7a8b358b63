// All that the page knows of each programming language. It only names what is in a pack, so that no pack is imported.
import type { ProgramLanguage } from './base/source.ts';
import cStarter from './c/starter.c?raw';
import cppStarter from './c/starter.cpp?raw';
import pythonStarter from './python/starter.py?raw';

export interface LanguageDescriptor {
  name: string;
  /** The endings of its files, in lower case. The first is the one that we write. */
  endings: [string, ...string[]];
  /** What builds it, in the pack `runner`. */
  compiler: 'clang' | 'clang++' | 'cpython';
  /** Its grammar, in the pack `editor`. */
  editorMode: 'cpp' | 'python';
  /** What a listing colours, each as the source of a regular expression without groups. */
  colouring: { comment: string; string: string; keyword: string };
  /** What begins the other branch of a condition. */
  otherwise: RegExp;
  /** The head of a loop that goes through items, and so is neither true nor false. */
  loopOverItems: RegExp;
  /** For a problem that has no starter of its own. */
  starter: string;
  /** Whether a text looks like a whole program in this language. A few stray lines do not. */
  recognises(text: string): boolean;
}

const C_ENTRY = /^[ \t]*((int|void|signed)\s+)?(main|choose)\s*\([^()]*\)\s*\{/m;
const ONLY_CPP = /^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits\/.*)>|using namespace\b)/m;
const PYTHON_LINE = /^(import \w|from \w+ import |def \w+\(.*:)|^[^/\n]*\b(input|open)\([^;{\n]{0,200}$/m;

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const COMMON_KEYWORDS = 'if|else|for|while|break|continue|return|class';
const C_COLOURING = {
  comment: String.raw`//.*|/\*[^]*?\*/`,
  string: QUOTED,
  keyword: String.raw`^ *#\w+|\b(?:${COMMON_KEYWORDS}|int|long|short|char|bool|float|double|void|unsigned|auto|const|static|struct|enum|typedef|using|namespace|do|switch|case|default|true|false)\b`,
};

const C_BRANCHES = { otherwise: /\belse\b/, loopOverItems: /^(for\b|[\w\s&*<>,:[\]]*[^:]:(?!:))/ };

/** In the order of the menu. A text that several recognise is taken to be in the first of them. */
export const LANGUAGES: Record<ProgramLanguage, LanguageDescriptor> = {
  cpp: {
    name: 'C++',
    endings: ['cpp', 'cc', 'cxx', 'c++'],
    compiler: 'clang++',
    editorMode: 'cpp',
    colouring: C_COLOURING,
    ...C_BRANCHES,
    starter: cppStarter,
    recognises: (text) => C_ENTRY.test(text),
  },
  c: {
    name: 'C',
    endings: ['c'],
    compiler: 'clang',
    editorMode: 'cpp',
    colouring: C_COLOURING,
    ...C_BRANCHES,
    starter: cStarter,
    recognises: (text) => C_ENTRY.test(text) && !ONLY_CPP.test(text),
  },
  python: {
    name: 'Python',
    endings: ['py', 'pyw'],
    compiler: 'cpython',
    editorMode: 'python',
    colouring: {
      comment: '#.*',
      string: `"""[^]*?"""|'''[^]*?'''|${QUOTED}`,
      keyword: String.raw`\b(?:${COMMON_KEYWORDS}|def|elif|in|is|not|and|or|import|from|as|with|try|except|pass|lambda|global|True|False|None)\b`,
    },
    otherwise: /^\s*(else|elif)\b/m,
    loopOverItems: /^for\b/,
    starter: pythonStarter,
    recognises: (text) => PYTHON_LINE.test(text) && !C_ENTRY.test(text) && !/^#include|;\s*\}/m.test(text),
  },
};

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as ProgramLanguage[];
export const DEFAULT_LANGUAGE: ProgramLanguage = 'cpp';

export const fileName = (stem: string, language: ProgramLanguage): string =>
  `${stem}.${LANGUAGES[language].endings[0]}`;

export function languageOfFile(name: string): ProgramLanguage | undefined {
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].endings.some((ending) => name.toLowerCase().endsWith(`.${ending}`)));
}

/** The language of a whole program, if that is recognised and is not `assumed`. */
export function otherLanguage(text: string, assumed?: ProgramLanguage): ProgramLanguage | undefined {
  if (assumed && LANGUAGES[assumed].recognises(text)) return undefined;
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].recognises(text));
}
