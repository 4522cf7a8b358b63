// One frame of a large board. The core paints the cells; close up, their counts and marks go on top.
import type { Painting } from '../../core/core.ts';
import { clamp } from '../../ui/numbers.ts';
import type { Camera } from './camera.ts';
import type { ZombiesFrame } from './frame.ts';

/** From this many CSS pixels to a cell, its count is written. */
export const LEGIBLE = 26;
const NAMES = ['heat-low', 'heat-high', 'first', 'second', 'lost', 'card', 'ink', 'soft', 'on-low', 'on-high'] as const;

export type Colours = Record<(typeof NAMES)[number], string>;

export function coloursOf(element: Element): Colours {
  const style = getComputedStyle(element);
  // The minifier shortens #ffffff to #fff.
  const colour = (name: string) =>
    style
      .getPropertyValue(`--${name}`)
      .trim()
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  return Object.fromEntries(NAMES.map((name) => [name, colour(name)])) as Colours;
}

export interface PaintOptions {
  frame: ZombiesFrame;
  preview: number | undefined;
  camera: Camera;
  colours: Colours;
  /** Device pixels to a CSS pixel. */
  density: number;
}

/** What a canvas shows: everything that its pixels depend on, and the picks. */
const shown = new WeakMap<object, { setting: unknown[]; picks: Uint32Array }>();

/** The numbers whose owner has changed, if nothing else has and they are few. */
function changedNumbers(canvas: object, setting: unknown[], picks: Uint32Array): number[] | undefined {
  const FEW = 8;
  const before = shown.get(canvas);
  shown.set(canvas, { setting, picks });
  if (!before?.setting.every((part, i) => part === setting[i])) return undefined;
  const unlike = (these: Uint32Array, those: Uint32Array) => these.filter((number, i) => number !== those[i]);
  const changed = [...unlike(picks, before.picks), ...unlike(before.picks, picks)];
  return changed.length <= FEW ? changed : undefined;
}

export function paint(
  context: CanvasRenderingContext2D,
  { frame, preview, camera, colours, density }: PaintOptions,
): void {
  const { width, height } = context.canvas;
  const { left, top } = camera;
  const scale = camera.scale * density;
  const palette = NAMES.slice(0, 5).map((name) => Number.parseInt(colours[name].slice(1), 16)) as Painting['colours'];
  /** The whole canvas, or a strip across it or down it. */
  const fill = (area: Partial<Painting>) =>
    frame.paint(context, { x: 0, y: 0, width, height, left, top, scale, colours: palette, ...area });
  /** The first pixel that a number's row or column touches, and how many it does. */
  const strip = (number: number, origin: number, pixels: number): [number, number] => {
    const start = clamp(Math.floor((number - 1 - origin) * scale) - 1, 0, pixels - 1);
    return [start, Math.min(Math.ceil(scale) + 3, pixels - start)];
  };

  // A pick changes one row and one column, so only those are painted again.
  const changed = changedNumbers(
    context.canvas,
    [frame.boardKey, left, top, scale, width, height, colours],
    frame.picks,
  );
  if (!changed || camera.scale >= LEGIBLE) fill({});
  else {
    for (const number of changed) {
      const [[x, across], [y, down]] = [strip(number, left, width), strip(number, top, height)];
      fill({ x, width: across });
      fill({ y, height: down });
    }
  }
  if (camera.scale < LEGIBLE) return;

  const first = (origin: number) => Math.max(1, Math.floor(origin) + 1);
  const cells = frame.cells({
    preview,
    rows: [first(top), Math.ceil(top + height / scale)],
    columns: [first(left), Math.ceil(left + width / scale)],
  });
  context.font = `${scale * Math.min(0.4, 1.36 / String(frame.max).length)}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const [rules, doomed] = [new Path2D(), new Path2D()];
  for (const cell of cells) {
    const [x, y] = [(cell.column - 1 - left) * scale, (cell.row - 1 - top) * scale];
    const [kind, player] = cell.state.split('-') as [string, 'first' | 'second' | undefined];
    const onHeat = cell.count > 0.6 * frame.max ? 'on-high' : 'on-low';
    context.fillStyle = colours[kind === 'killed' ? 'card' : kind === 'out' ? 'soft' : onHeat];
    context.fillText(String(cell.count), x + scale / 2, y + scale * 0.54);
    for (const by of kind === 'out' ? (['first', 'second'] as const) : [player]) {
      if (!by) continue;
      if (kind !== 'killed') context.fillStyle = colours[by];
      context.beginPath();
      if (by === 'first') context.arc(x + scale * 0.17, y + scale * 0.17, scale * 0.09, 0, 7);
      else context.rect(x + scale * 0.75, y + scale * 0.08, scale * 0.17, scale * 0.17);
      context.fill();
    }
    if (cell.row === cells[0]?.row) rules.rect(x, -9, scale, height + 18);
    if (cell.column === cells[0]?.column) rules.rect(-9, y, width + 18, scale);
    if (cell.doomed) doomed.rect(x + density, y + density, scale - 2 * density, scale - 2 * density);
  }
  for (const [path, colour, thickness] of [
    [rules, colours.card, 1],
    [doomed, colours.ink, 3],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = thickness * density;
    context.stroke(path);
  }
}
