// The editor's colours, for a listing that must not wait for the editor's pack.
import type { ComponentChildren } from 'preact';
import type { ProgramLanguage } from '../../runners/runner.ts';

const SHARED = 'if|else|for|while|break|continue|return|class';
const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const KINDS = ['comment', 'string', 'number', 'keyword'];

/** A group for each of the kinds. */
function pattern(comment: string, quoted: string, keywords: string): RegExp {
  return new RegExp(String.raw`(${comment})|(${quoted})|\b(\d[\w.]*)|(^ *#\w+|\b(?:${SHARED}|${keywords})\b)`, 'gm');
}

const C = pattern(
  String.raw`//.*|/\*[^]*?\*/`,
  QUOTED,
  'int|long|short|char|bool|float|double|void|unsigned|auto|const|static|struct|enum|typedef|using|namespace|do|switch|case|default|true|false',
);
const PYTHON = pattern(
  '#.*',
  `"""[^]*?"""|'''[^]*?'''|${QUOTED}`,
  'def|elif|in|is|not|and|or|import|from|as|with|try|except|pass|lambda|global|True|False|None',
);

/** A comment or a string may run over several lines. */
export function colouredLines(language: ProgramLanguage, text: string): ComponentChildren[][] {
  const lines: ComponentChildren[][] = [[]];
  for (const [index, piece] of text.split(language === 'python' ? PYTHON : C).entries()) {
    const kind = KINDS[(index % (KINDS.length + 1)) - 1];
    for (const [place, part] of (piece ? piece.split('\n') : []).entries()) {
      if (place) lines.push([]);
      lines.at(-1)?.push(kind ? <span class={`ink-${kind}`}>{part}</span> : part);
    }
  }
  return lines;
}

export function coloured(language: ProgramLanguage, line: string): ComponentChildren {
  return colouredLines(language, line)[0];
}
