// The page's own colours, so that the editor follows it from light to dark.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.bool], color: 'var(--second)', fontWeight: '600' },
  { tag: [tags.processingInstruction, tags.typeName], color: 'var(--second)' },
  { tag: [tags.string, tags.character], color: 'var(--good)' },
  { tag: [tags.number, tags.escape], color: 'var(--first)' },
  { tag: tags.comment, color: 'var(--soft)' },
]);

const look = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55', fontVariantLigatures: 'none' },
  '.cm-content': { caretColor: 'var(--ink)', padding: '0.5em 0' },
  '.cm-gutters': { border: 'none', background: 'var(--card)', color: 'var(--soft)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.4em', padding: '0 0.5em 0 0.3em' },
  '.cm-activeLine': { background: 'none' },
  '&.cm-focused .cm-activeLine:not(.cm-marked)': { background: 'var(--paper)' },
  '&.cm-focused .cm-matchingBracket': { background: 'none', outline: '1px solid var(--edge)' },
  '.cm-marked, .cm-remark': { background: 'var(--tile)', boxShadow: 'inset 3px 0 var(--edge)' },
  '.cm-fails': { background: 'rgb(var(--first-rgb) / 0.1)', boxShadow: 'inset 3px 0 var(--first)' },
  '.cm-remark': {
    whiteSpace: 'normal',
    padding: '0.1em 0.6em 0.3em',
    fontFamily: 'system-ui, var(--han)',
    fontWeight: '600',
  },
});

export const theme = [look, syntaxHighlighting(colours)];
