// What was found, written under its line. A phone has no hover, so it is never a tooltip.
import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';

export interface Mark {
  /** From 1. */
  line: number;
  text: string;
  fails: boolean;
}

class MarkWidget extends WidgetType {
  constructor(private readonly mark: Mark) {
    super();
  }

  toDOM(): HTMLElement {
    const { text, fails } = this.mark;
    const className = `cm-remark ${fails ? 'cm-fails' : ''}`;
    return Object.assign(document.createElement('div'), { className, textContent: `↑ ${text}` });
  }
}

function decorate(doc: Text, list: Mark[]): DecorationSet {
  const ranges = list.flatMap((mark) => {
    const { from, to } = doc.line(Math.min(mark.line, doc.lines));
    return [
      Decoration.line({ class: `cm-marked ${mark.fails ? 'cm-fails' : ''}` }).range(from),
      Decoration.widget({ widget: new MarkWidget(mark), block: true, side: 1 }).range(to),
    ];
  });
  return Decoration.set(ranges, true);
}

export const setMarks = StateEffect.define<Mark[]>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, newDoc, startState: { doc } }) {
    for (const effect of effects) if (effect.is(setMarks)) return decorate(newDoc, effect.value);
    // A line that is edited loses its mark.
    const isUntouched = (at: number) => !changes.touchesRange(doc.lineAt(at).from, doc.lineAt(at).to);
    return changes.empty ? old : old.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
