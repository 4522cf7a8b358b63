import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Stepper } from './stepper.ts';

/** Opens line stepping. A second press returns to the line at which it opened. */
export function StepButton({
  stepper,
  isForTeacher,
  onOpen,
}: {
  stepper: Stepper;
  isForTeacher?: boolean;
  onOpen(): void;
}) {
  const onClick = () => (stepper.current.peek()?.tracedRun ? stepper.goToOpening() : onOpen());
  return (
    <Button
      testId="step-lines"
      class="step-lines"
      icon="down"
      label={t(isForTeacher ? 'lines-step-students' : 'lines-step')}
      onClick={onClick}
    />
  );
}
