import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chooseFile } from '../../../app/files/read.ts';
import { orNotice } from '../../../app/session/notices.ts';
import { lineToWriteOn } from '../../../features/statement/comments.ts';
import { StepView } from '../../../features/stepping/StepView.tsx';
import type { ProgramText } from '../../../runners/base/source.ts';
import { LANGUAGE_IDS, LANGUAGES, otherLanguage } from '../../../runners/languages.ts';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Field.tsx';
import { type Label, t } from '../../../ui/i18n/language.ts';
import type { Mark } from '../editor/marks.ts';
import { editorPack } from './editorPack.ts';
import { saveProgram } from './programFiles.ts';
import { EditorBox, type GoTo, PlainBox } from './SourceBox.tsx';
import { plainStarterOf, programOf, type WritingProps } from './state.ts';
import { Versions } from './Versions.tsx';

/** Each new value focuses the editor, with the cursor at the end of that line. */
export interface CursorRequest {
  line: number;
}

interface EditorCardProps extends WritingProps {
  runLabel: Label;
  run(): void;
  /** Undefined leaves those that are there, to follow their lines as the program is edited. */
  marks: Mark[] | undefined;
  cursorRequest: Signal<CursorRequest | undefined>;
  /** Whether a lesson has sent the student here. */
  isForLesson?: boolean;
  /** Under the editor. */
  children: ComponentChildren;
}

export function EditorCard({ runLabel, run, marks, cursorRequest, isForLesson, children, ...props }: EditorCardProps) {
  const { state, send } = props;
  const { programs, stepper, arrived } = state;
  const stepping = stepper.current.value;
  const [source, pack, showsVersions] = [programOf(state), editorPack.value, useSignal(false)];
  const { language } = source;
  const goTo = useRef<GoTo>(() => {});
  const box = { source, goTo, onType: (typed: string) => programs.type({ language, text: typed }) };

  // The cursor moves in the render that shows the editor. A timer would let the next keystroke come first.
  useLayoutEffect(() => {
    if (cursorRequest.value) goTo.current(cursorRequest.value.line);
  }, [cursorRequest.value]);

  // A lesson speaks of the place that the starter marks, which may be below the fold.
  const startsLesson = !!isForLesson && !arrived && typeof pack === 'object' && programs.textIn(language) === undefined;
  useLayoutEffect(() => {
    if (startsLesson) goTo.current(lineToWriteOn(source.text));
  }, [startsLesson]);

  // It is offered here until the student has begun, and afterwards under Versions.
  const plain = programs.textIn(language) === undefined ? plainStarterOf(state) : undefined;
  const startFrom = (program: ProgramText) => {
    orNotice(send, { type: 'replace', program });
    cursorRequest.value = { line: lineToWriteOn(program.text) };
  };

  // A whole program in another language goes to that language's draft.
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const other = pasted.trim().includes('\n') && otherLanguage(pasted, language);
    if (!other) return;
    event.preventDefault();
    event.stopPropagation();
    orNotice(send, { type: 'replace', program: { language: other, text: pasted } });
    cursorRequest.value = { line: 1 };
  };

  // The line that was being looked at is the likeliest to need fixing.
  const stopStepping = () => {
    const line = stepping?.isSolution ? undefined : stepping?.tracedRun?.lines[stepper.at.peek()];
    stepper.close();
    if (line) cursorRequest.value = { line };
  };

  return (
    <section class="card editor" aria-label={t('write-code')}>
      <div class="row">
        {stepping?.isSolution ? (
          <h2>{t('code-tab-solution')}</h2>
        ) : (
          <Button primary={!stepping} testId="run" icon="play" label={t(runLabel)} onClick={() => run()} />
        )}
        {stepping ? (
          <Button class="files" icon="close" label={t('lines-close')} onClick={stopStepping} />
        ) : (
          <>
            <Select
              bare
              label={t('code-language')}
              value={language}
              options={LANGUAGE_IDS.map((name) => [name, LANGUAGES[name].name])}
              onCommit={(name) => programs.choose(name)}
            />
            <div class="row files">
              <Button label={t('open')} onClick={chooseFile} />
              <Button label={t('save')} onClick={() => saveProgram(props)} />
              <Button label={t('code-versions')} onClick={() => (showsVersions.value = true)} />
            </div>
          </>
        )}
      </div>
      {stepping && <StepView stepper={stepper} stepping={stepping} />}
      <div class="writing" hidden={!!stepping} onPasteCapture={onPaste}>
        {pack === 'missing' && <PlainBox {...box} />}
        {/* It waits for a program that is arriving, so that its own undo cannot bring back the last class's. */}
        {typeof pack === 'object' && !arrived && (
          <EditorBox key={`${programs.id} ${language}`} create={pack.createEditor} marks={marks} {...box} />
        )}
      </div>
      <div class="row spread editor-foot" hidden={!!stepping}>
        {children}
        {plain && <Button class="link" label={t('code-plain-starter')} onClick={() => startFrom(plain)} />}
        {!plain && pack !== 'missing' && <p class="soft editor-keys">{t('code-keys')}</p>}
      </div>
      {showsVersions.value && <Versions {...props} onClose={() => (showsVersions.value = false)} />}
    </section>
  );
}
