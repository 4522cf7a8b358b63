import type { ComponentChildren } from 'preact';

interface AskableProps {
  /** Without it the children are plain text. */
  onAsk: (() => void) | undefined;
  /** The variable or expression whose value this is. */
  name?: string | undefined;
  children: ComponentChildren;
}

/** A value that can be asked where it came from. Unlike a `button`, it wraps with the text around it. */
export function Askable({ onAsk, name, children }: AskableProps) {
  if (!onAsk) return <>{children}</>;
  const onKeyDown = (event: KeyboardEvent) => {
    // After a click, Space still plays the game.
    if (event.key !== 'Enter' && !(event.key === ' ' && (event.target as Element).matches(':focus-visible'))) return;
    event.preventDefault();
    onAsk();
  };
  // The second half of a double click would land on another value.
  const onClick = ({ detail }: MouseEvent) => detail > 1 || onAsk();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a `button` cannot be inline.
    <span role="button" tabIndex={0} class="askable" title={name} onClick={onClick} onKeyDown={onKeyDown}>
      {children}
    </span>
  );
}
