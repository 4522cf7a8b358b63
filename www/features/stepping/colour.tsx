// The editor's colours, for a listing that must not wait for the editor's pack.
import type { ComponentChildren } from 'preact';
import type { ProgramLanguage } from '../../runners/base/source.ts';
import { LANGUAGES } from '../../runners/languages.ts';

const KINDS = ['comment', 'string', 'number', 'keyword'];

/** A pattern with one capture group for each of `KINDS`. */
function patternOf(language: ProgramLanguage): RegExp {
  const { comment, string, keyword } = LANGUAGES[language].colouring;
  return new RegExp(String.raw`(${comment})|(${string})|\b(\d[\w.]*)|(${keyword})`, 'gm');
}

/** A comment or a string may run over several lines. */
export function colouredLines(language: ProgramLanguage, text: string): ComponentChildren[][] {
  const lines: ComponentChildren[][] = [[]];
  for (const [index, piece] of text.split(patternOf(language)).entries()) {
    const kind = KINDS[(index % (KINDS.length + 1)) - 1];
    for (const [lineIndex, part] of (piece ? piece.split('\n') : []).entries()) {
      if (lineIndex) lines.push([]);
      lines.at(-1)?.push(kind ? <span class={`ink-${kind}`}>{part}</span> : part);
    }
  }
  return lines;
}

export function coloured(language: ProgramLanguage, line: string): ComponentChildren {
  return colouredLines(language, line)[0];
}
