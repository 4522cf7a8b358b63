import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Stepper } from './stepper.ts';

/** Pressed again, it goes back to where it opened. */
export function StepButton({ stepper, onOpen }: { stepper: Stepper; onOpen(): void }) {
  const onClick = () => (stepper.current.peek()?.walk ? stepper.goToOpening() : onOpen());
  return <Button testId="step-lines" class="step-lines" icon="down" label={t('lines-step')} onClick={onClick} />;
}
