// The program's text: in CodeMirror, or without the pack in a plain box.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ProgramText } from '../../../runners/base/source.ts';
import { t } from '../../../ui/i18n/language.ts';
import type { createEditor, Editor } from '../editor/index.ts';
import type { Mark } from '../editor/marks.ts';

export type GoTo = (line: number) => void;

interface BoxProps {
  source: ProgramText;
  onType(text: string): void;
  /** The box stores its function for moving the cursor here. */
  goTo: { current: GoTo };
}

interface EditorProps extends BoxProps {
  create: typeof createEditor;
  /** Undefined leaves the editor's marks as they are. */
  marks: Mark[] | undefined;
}

/** The editor keeps the language that it was created with, so remount it to change that. */
export function EditorBox({ create, source, marks, onType, goTo }: EditorProps) {
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const label = t('your-program');
  useLayoutEffect(() => {
    const made = create(box.current as HTMLElement, source, onType);
    [editor.current, goTo.current] = [made, made.goTo];
    return made.destroy;
  }, []);
  useLayoutEffect(() => editor.current?.setLabel(label), [label]);
  useLayoutEffect(() => editor.current?.setText(source.text), [source.text]);
  useLayoutEffect(() => marks && editor.current?.setMarks(marks), [JSON.stringify(marks)]);
  return <div ref={box} class="source" />;
}

export function PlainBox({ source, onType, goTo }: BoxProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  goTo.current = (line) => {
    const end = source.text.split('\n', line).join('\n').length;
    box.current?.setSelectionRange(end, end);
    box.current?.focus();
  };
  return (
    <textarea
      ref={box}
      class="source code"
      aria-label={t('your-program')}
      spellcheck={false}
      autocapitalize="off"
      value={source.text}
      onInput={(event) => onType(event.currentTarget.value)}
    />
  );
}
