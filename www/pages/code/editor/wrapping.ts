// A line too long for the editor goes on further in than it began, so that the program keeps its shape.
import { countColumn } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';

/** The deepest hanging indent, in columns. More would leave a phone no room. */
const DEEPEST = 16;

const hanging = new MatchDecorator({
  regexp: /^([ \t]*)\S/g,
  decorate(add, from, _, [, spaces = ''], { state: { tabSize } }) {
    // A whole number of tabs, so that tabs still stop where they did.
    const columns = Math.min(DEEPEST, tabSize * (1 + Math.ceil(countColumn(spaces, tabSize) / tabSize)));
    const style = `text-indent: -${columns}ch; padding-left: calc(${columns}ch + 6px)`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

const plugin = ViewPlugin.define(
  (view) => ({
    lines: hanging.createDeco(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.lines = hanging.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export const wrapping = [EditorView.lineWrapping, plugin];
