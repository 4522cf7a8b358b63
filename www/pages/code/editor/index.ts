// The pack `editor`: CodeMirror and the starter files. The page imports only types from this folder.
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { type Command, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { ProgramLanguage } from '../../../runners/base/source.ts';
import { LANGUAGES } from '../../../runners/languages.ts';
import { changedPart } from '../../../ui/changedPart.ts';
import { type Mark, marks, setMarks } from './marks.ts';
import { theme } from './theme.ts';
import { wrapping } from './wrapping.ts';

export { plainStarter, starter } from './starter.ts';

const INDENT = 4;
const MODES = { cpp, python };

export interface Editor {
  /** Shows a text that did not come from typing. The editor's own undo can take it back. */
  setText(text: string): void;
  setLabel(label: string): void;
  /** Marks follow their lines through later edits. */
  setMarks(marks: Mark[]): void;
  goTo(line: number): void;
  destroy(): void;
}

/** As in the students' own editors: spaces at the cursor, or a selection moved right. */
const indent: Command = (view) => {
  const { selection, doc } = view.state;
  if (!selection.main.empty) return indentMore(view);
  const column = selection.main.head - doc.lineAt(selection.main.head).from;
  view.dispatch(view.state.replaceSelection(' '.repeat(INDENT - (column % INDENT))), { userEvent: 'input' });
  return true;
};

export function createEditor(
  parent: HTMLElement,
  { language, text }: { language: ProgramLanguage; text: string },
  onType: (text: string) => void,
): Editor {
  const label = new Compartment();
  let shown = text;
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      MODES[LANGUAGES[language].editorMode](),
      EditorState.tabSize.of(INDENT),
      indentUnit.of(' '.repeat(INDENT)),
      [lineNumbers(), highlightActiveLine(), bracketMatching(), wrapping, marks, theme],
      [history(), indentOnInput(), closeBrackets()],
      keymap.of([
        { key: 'Tab', run: indent, shift: indentLess },
        ...closeBracketsKeymap,
        // The page takes these two, to leave the editor and to run the program.
        ...defaultKeymap.filter(({ key }) => key !== 'Escape' && key !== 'Mod-Enter'),
        ...historyKeymap,
      ]),
      label.of([]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const now = docChanged ? state.doc.toString() : shown;
        if (now === shown) return;
        shown = now;
        onType(now);
      }),
    ],
  });
  return {
    setText(next) {
      // What was typed comes back here, and must not disturb an input method.
      if (next === shown) return;
      shown = next;
      // The cursor, the scroll and the marks of the lines that stay are kept.
      view.dispatch({ changes: changedPart(view.state.doc.toString(), next) });
    },
    setLabel(name) {
      const attributes = EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' });
      view.dispatch({ effects: label.reconfigure(attributes) });
    },
    setMarks(list) {
      const first = list[0] && view.state.doc.line(Math.min(list[0].line, view.state.doc.lines));
      view.dispatch({ effects: setMarks.of(list) });
      // Only the editor scrolls: on a phone the page is showing the finding.
      if (first) view.scrollDOM.scrollTop = view.lineBlockAt(first.from).top - view.scrollDOM.clientHeight / 3;
    },
    goTo(line) {
      const { to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.focus();
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) });
    },
    destroy: () => view.destroy(),
  };
}
