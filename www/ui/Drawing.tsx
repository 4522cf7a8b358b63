import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Size {
  width: number;
  height: number;
  /** The font size, so that a drawing grows with the text in present mode. */
  em: number;
}

export function useSize<E extends HTMLElement>(): [RefObject<E | null>, Size | undefined] {
  const box = useRef<E>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      if (width && height)
        setSize((old) =>
          old?.width === width && old.height === height && old.em === em ? old : { width, height, em },
        );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [box, size];
}

interface DrawingProps {
  label: string;
  class: string;
  /** The drawing holds controls, so its role is a group rather than an image. */
  interactive?: boolean;
  onPoint?(x: number, y: number, size: Size): void;
  /** What lies behind and does not move, in a layer of its own so that it is painted once. */
  backdrop?: ((size: Size) => ComponentChildren) | undefined;
  children(size: Size): ComponentChildren;
}

/** An SVG laid out in the pixels that it has, so that its text is never scaled down on a phone. */
export function Drawing({ label, class: name, interactive, onPoint, backdrop, children }: DrawingProps) {
  const [box, size] = useSize<HTMLDivElement>();
  return (
    <div ref={box} class={`drawing ${name}`}>
      {size && backdrop && (
        <svg class="backdrop" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
          {backdrop(size)}
        </svg>
      )}
      {size && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: a click is a shortcut; the timeline and the forms do the same by keyboard.
        <svg
          viewBox={`0 0 ${size.width} ${size.height}`}
          role={interactive ? 'group' : 'img'}
          aria-label={label}
          onClick={onPoint && ((event) => onPoint(...pointIn(event.currentTarget, event), size))}
        >
          <Contents size={size} draw={children} />
        </svg>
      )}
    </div>
  );
}

/** A component of its own, so that only the drawing follows the signals that it reads. */
function Contents({ size, draw }: { size: Size; draw: DrawingProps['children'] }) {
  return <>{draw(size)}</>;
}

export function pointIn(element: Element, event: MouseEvent): [number, number] {
  const { left, top } = element.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

/** The first player's mark is round and the second's square, so that colour never stands alone. */
export function Token({
  first,
  x,
  y,
  size,
  class: name,
}: {
  first: boolean;
  x: number;
  y: number;
  size: number;
  class?: string;
}) {
  return (
    <rect
      class={name ?? 'paint'}
      x={x - size / 2}
      y={y - size / 2}
      width={size}
      height={size}
      rx={size * (first ? 0.5 : 0.14)}
    />
  );
}

/** A blow landing, about fifty units across. */
export const BURST = 'M0-22l5 12 12-6-6 12 12 4-12 5 6 12-12-6-5 12-5-12-12 6 6-12-12-5 12-4-6-12 12 6z';
