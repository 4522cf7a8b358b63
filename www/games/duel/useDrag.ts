// Dragging a hero to another starting cell.
import { useSignal } from '@preact/signals';
import { pointIn } from '../../ui/Drawing.tsx';
import { clamp } from '../../ui/numbers.ts';
import type { DuelView } from './frame.ts';
import { forBoth, type Side } from './heroes.ts';
import type { Track } from './track.ts';

export interface Drag {
  /** Where the heroes would start if the one being dragged were let go. */
  cells: [number, number] | undefined;
  grab(track: Track): (side: Side, down: PointerEvent) => void;
}

export function useDrag({ frame, play }: DuelView): Drag {
  const dragged = useSignal<Drag['cells']>(undefined);
  const grab = (track: Track) => (grabbed: Side, down: PointerEvent) => {
    const svg = (down.currentTarget as SVGElement).ownerSVGElement;
    if (!svg || down.button) return;
    down.preventDefault();
    svg.setPointerCapture(down.pointerId);
    svg.onpointermove = (event) => {
      if (!dragged.peek() && Math.abs(event.clientX - down.clientX) <= 6) return;
      const cell = clamp(track.cellAt(pointIn(svg, event)[0]), 1, frame.cells);
      dragged.value = forBoth((side) => (side === grabbed ? cell : frame.case.heroes[side].cell));
    };
    svg.onpointerup = svg.onpointercancel = (event) => {
      const cells = dragged.peek();
      svg.onpointermove = svg.onpointerup = svg.onpointercancel = null;
      dragged.value = undefined;
      if (cells && event.type === 'pointerup') play({ type: 'start', cells });
    };
  };

  return { cells: dragged.value, grab };
}
