import { Icon, type IconName } from './Icon.tsx';
import { Translatable } from './Text.tsx';

interface ButtonProps {
  label: string;
  onClick?(): void;
  /** A disabled button stays focusable, so that the keyboard never loses its place. */
  disabled?: boolean | undefined;
  pressed?: boolean | undefined;
  primary?: boolean | undefined;
  /** The button is meant to be pressed repeatedly, so a double click counts twice. */
  repeats?: boolean;
  icon?: IconName | undefined;
  class?: string;
  testId?: string;
}

/** Without `onClick` it submits its form. */
export function Button(props: ButtonProps) {
  const { label, onClick, disabled, pressed, primary, repeats, icon, testId, class: extra = '' } = props;
  // The second half of a double click lands on whatever the first has put under the pointer.
  const click = (event: MouseEvent) => {
    if (disabled || (event.detail > 1 && !repeats)) event.preventDefault();
    else onClick?.();
  };
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`${primary ? 'primary' : ''} ${extra}`}
      aria-disabled={disabled}
      aria-pressed={pressed}
      data-testid={testId}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      <Translatable text={label} />
    </button>
  );
}

export function IconButton({ icon, label, onClick, disabled, class: extra = '' }: ButtonProps & { icon: IconName }) {
  return (
    <button
      type="button"
      class={`square ${extra}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick?.()}
    >
      <Icon name={icon} />
    </button>
  );
}
