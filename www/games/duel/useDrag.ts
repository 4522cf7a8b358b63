// Dragging a hero to another starting cell.
import { useSignal } from '@preact/signals';
import { pointIn } from '../../ui/Drawing.tsx';
import { clamp } from '../../ui/numbers.ts';
import type { DuelView } from './frame.ts';
import { forBoth, type Side } from './heroes.ts';
import { choicesIn } from './LevelControls.tsx';
import type { Track } from './track.ts';

export interface Drag {
  /** Where the heroes would start if the one being dragged were let go. */
  cells: [number, number] | undefined;
  /** In a level that is being set up, a press on a cell puts the player's hero there. */
  place: ((cell: number) => void) | undefined;
  grab(track: Track): (side: Side, down: PointerEvent) => void;
}

/** In pixels. A shorter movement is a slip of the hand. */
const LEAST_DRAG = 20;

/** The cells to which a hero may be dragged, if any. */
function rangeOf(view: DuelView, side: Side): [number, number] | undefined {
  if (!view.level) return [1, view.frame.cells];
  const choices = choicesIn(view);
  return choices?.side === side ? choices.cells : undefined;
}

export function useDrag(view: DuelView): Drag {
  const { frame, play } = view;
  const dragged = useSignal<Drag['cells']>(undefined);
  const grab = (track: Track) => (grabbed: Side, down: PointerEvent) => {
    const svg = (down.currentTarget as SVGElement).ownerSVGElement;
    const range = rangeOf(view, grabbed);
    if (!svg || !range || down.button) return;
    down.preventDefault();
    svg.setPointerCapture(down.pointerId);
    svg.onpointermove = (event) => {
      if (!dragged.peek() && Math.abs(event.clientX - down.clientX) < LEAST_DRAG) return;
      const cell = clamp(track.cellAt(pointIn(svg, event)[0]), ...range);
      dragged.value = forBoth((side) => (side === grabbed ? cell : frame.case.heroes[side].cell));
    };
    svg.onpointerup = svg.onpointercancel = (event) => {
      const cells = dragged.peek();
      svg.onpointermove = svg.onpointerup = svg.onpointercancel = null;
      dragged.value = undefined;
      if (cells && event.type === 'pointerup') play({ type: 'start', cells });
    };
  };

  const choices = view.at === 0 ? choicesIn(view) : undefined;
  const range = choices?.cells;
  const place =
    range &&
    ((cell: number) => void play({ type: 'hero', side: choices.side, stat: 'cell', value: clamp(cell, ...range) }));
  return { cells: dragged.value, place, grab };
}
