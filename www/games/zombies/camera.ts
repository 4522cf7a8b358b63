// Which part of a large board is in sight, and the gestures that move it.
import { pointIn } from '../../ui/Drawing.tsx';
import { clamp } from '../../ui/numbers.ts';

/** `left` and `top` are in cells from 0; `scale` is CSS pixels to a cell. */
export interface Camera {
  left: number;
  top: number;
  scale: number;
}

export interface Extent {
  n: number;
  width: number;
  height: number;
}

const CLOSEST = 72;

/** Keeps the board in sight, and centred along an axis that it does not fill. */
export function settle({ left, top, scale: asked }: Camera, { n, width, height }: Extent): Camera {
  const scale = clamp(asked, Math.min(width, height) / n, Math.max(CLOSEST, Math.min(width, height) / n));
  const clampOrigin = (origin: number, pixels: number) =>
    pixels / scale > n ? (n - pixels / scale) / 2 : clamp(origin, 0, n - pixels / scale);
  return { left: clampOrigin(left, width), top: clampOrigin(top, height), scale };
}

export const WHOLE: Camera = { left: 0, top: 0, scale: 0 };

/** Zooms about the point (`x`, `y`), which then moves by (`dx`, `dy`). */
export function moved(camera: Camera, extent: Extent, factor: number, x: number, y: number, dx = 0, dy = 0): Camera {
  const { scale } = settle({ ...camera, scale: camera.scale * factor }, extent);
  return settle(
    {
      left: camera.left + x / camera.scale - (x + dx) / scale,
      top: camera.top + y / camera.scale - (y + dy) / scale,
      scale,
    },
    extent,
  );
}

type Move = (factor: number, x: number, y: number, dx?: number, dy?: number) => void;

/** Listens for drag, pinch and wheel. A press that does not move is a tap. Returns a function that stops listening. */
export function listenForGestures(element: HTMLElement, move: Move, tap: (x: number, y: number) => void): () => void {
  const pointers = new Map<number, [number, number]>();
  let travelled = 0;
  const grip = () => {
    const [a = [0, 0], b = a] = [...pointers.values()];
    return { x: (a[0] + b[0]) / 2, y: (a[1] + b[1]) / 2, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) };
  };
  const stop = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    element.addEventListener(type, listener, { signal: stop.signal, passive: false });

  on('pointerdown', (event) => {
    travelled = pointers.size ? Number.POSITIVE_INFINITY : 0;
    pointers.set(event.pointerId, pointIn(element, event));
    element.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, pointIn(element, event));
    const after = grip();
    travelled += Math.hypot(after.x - before.x, after.y - before.y);
    move(
      before.spread && after.spread ? after.spread / before.spread : 1,
      before.x,
      before.y,
      after.x - before.x,
      after.y - before.y,
    );
  });
  on('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && travelled < 6) tap(...pointIn(element, event));
  });
  on('pointercancel', (event) => pointers.delete(event.pointerId));
  on('wheel', (event) => {
    event.preventDefault();
    // A wheel may count lines, and a pinch on a touchpad comes as a slow wheel with Ctrl.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    move(Math.exp(-clamp(pixels, -200, 200) / 400), ...pointIn(element, event));
  });
  return () => stop.abort();
}
