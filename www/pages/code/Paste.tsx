// Checking an output with no compiler in the page: the student runs the program, and pastes what it printed.
import { hasAnswers } from '../../features/statement/task.ts';
import { Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { PasteForChecks } from './PasteForChecks.tsx';
import { PasteForInput } from './PasteForInput.tsx';
import { PASTED_FOR, type PanelProps } from './state.ts';

export function Paste(props: PanelProps) {
  const { state, send } = props;
  return (
    <>
      {hasAnswers(state) && (
        <div class="row pasted-for">
          <Select
            label={t('pasted-for')}
            value={state.pastedFor}
            options={PASTED_FOR.map((name) => [name, t(`pasted-for-${name}`)])}
            onCommit={(pastedFor) => send({ type: 'options', options: { pastedFor } })}
          />
        </div>
      )}
      {state.pastedFor === 'input' ? <PasteForInput {...props} /> : <PasteForChecks {...props} />}
    </>
  );
}
