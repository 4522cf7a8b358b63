import { useSignal } from '@preact/signals';
import { isStudentsPackage } from '../../core/embedded.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { NextStudent } from './NextStudent.tsx';
import { admitNextStudent, changeNumber, confirmedNumber, giveNumber, studentNumber } from './student.ts';
import './student.css';

function NumberForm() {
  const typed = useSignal('');
  return (
    <Form class="row student-number" about={typed.value} onSubmit={() => giveNumber(typed.value)}>
      <TextField label={t('deal-look-up')} value={typed.value} onCommit={(text) => (typed.value = text)} />
      <Button label={t('owner-give')} />
    </Form>
  );
}

function GivenNumber() {
  const number = studentNumber.value;
  const isAsking = useSignal(isStudentsPackage && confirmedNumber.value !== number);
  const confirm = () => {
    confirmedNumber.value = number;
    isAsking.value = false;
  };
  return (
    <div class="row student-number">
      <span class="soft small">{t('student-number')}</span>
      <strong>{number}</strong>
      <Button class="link small" label={t('student-not-you')} onClick={() => (isAsking.value = true)} />
      {isAsking.value && (
        <Dialog title={t('student-are-you', { number })} onClose={confirm}>
          <div class="row">
            <Button primary label={t('student-yes')} onClick={confirm} />
            {isStudentsPackage ? <Button label={t('student-another')} onClick={admitNextStudent} /> : <NextStudent />}
            <Button class="link" label={t('student-mistyped')} onClick={() => changeNumber('')} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** Asks for the number, and then shows it large enough for a teacher to read from the aisle. */
export function StudentNumber() {
  return studentNumber.value ? <GivenNumber /> : <NumberForm />;
}
