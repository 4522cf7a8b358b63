// The editor's card, beside a card for whatever comes of the program.
import type { ComponentChildren, Ref } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isStudentsPackage } from '../../../core/embedded.ts';
import { titleOf } from '../../../features/statement/task.ts';
import { StudentNumber } from '../../../features/student/StudentNumber.tsx';
import { studentNumber } from '../../../features/student/student.ts';
import { t } from '../../../ui/i18n/language.ts';
import { loadEditor } from './editorPack.ts';
import type { WritingProps } from './state.ts';

interface WorkbenchProps extends WritingProps {
  dialog: string | undefined;
  editor: ComponentChildren;
  handIn: ComponentChildren;
  /** The second card, which on a phone is below the editor and has to be scrolled to. */
  resultsRef: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

function useArrival({ state: { arrived }, send }: WritingProps): void {
  useLayoutEffect(() => {
    if (!arrived) return;
    // Remove it from the address first, so that neither a reload nor Back brings it again.
    send({ type: 'forgetArrival' });
    send({ type: 'replace', program: arrived });
  }, [arrived]);
}

export function Workbench({ dialog, editor, handIn, resultsRef, children, ...props }: WorkbenchProps) {
  const { state } = props;
  const isStudents = isStudentsPackage || !!studentNumber.value;
  useArrival(props);
  useLayoutEffect(() => void loadEditor(), []);
  return (
    <main class={`coding ${state.stepper.current.value ? 'stepping' : ''}`} tabIndex={-1}>
      <h1 class="unseen">{t('labelled', { label: t('write-code'), value: titleOf(state) })}</h1>
      {editor}
      <div ref={resultsRef} class={`card tabs ${isStudents ? 'for-aisle' : ''}`}>
        {isStudents && dialog !== 'hand-in' && <StudentNumber />}
        {children}
      </div>
      {dialog === 'hand-in' && handIn}
    </main>
  );
}
