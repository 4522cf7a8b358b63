// One frame of a large board. The core paints the cells; close up, their counts and marks go on top.
import { clamp } from '../../shell/ui/Drawing.tsx';
import type { Camera } from './camera.ts';
import type { Zombies } from './model.ts';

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

export interface Shot {
  model: Zombies;
  at: number;
  preview: number;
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

export function paint(context: CanvasRenderingContext2D, { model, at, preview, camera, colours, density }: Shot): void {
  const { width, height } = context.canvas;
  const { left, top } = camera;
  const scale = camera.scale * density;
  const palette = Uint32Array.from(NAMES.slice(0, 5), (name) => Number.parseInt(colours[name].slice(1), 16));
  const fill = (...area: number[]) =>
    model.core.paint(context, Uint32Array.from(area), at, Float64Array.of(left, top, scale), palette);
  /** The first pixel that a number's row or column touches, and how many it does. */
  const strip = (number: number, origin: number, pixels: number): [number, number] => {
    const start = clamp(Math.floor((number - 1 - origin) * scale) - 1, 0, pixels - 1);
    return [start, Math.min(Math.ceil(scale) + 3, pixels - start)];
  };

  // A pick changes one row and one column, so only those are painted again.
  const changed = changedNumbers(
    context.canvas,
    [model.core, left, top, scale, width, height, colours],
    model.core.picks().subarray(0, at),
  );
  if (!changed || camera.scale >= LEGIBLE) fill(0, 0, width, height);
  else {
    for (const number of changed) {
      const [[x, across], [y, down]] = [strip(number, left, width), strip(number, top, height)];
      fill(x, 0, across, height);
      fill(0, y, width, down);
    }
  }
  if (camera.scale < LEGIBLE) return;

  const first = (origin: number) => Math.max(1, Math.floor(origin) + 1);
  const cells = model.core.cells(
    at,
    preview,
    first(top),
    first(left),
    Math.ceil(top + height / scale),
    Math.ceil(left + width / scale),
  );
  context.font = `${scale * Math.min(0.4, 1.36 / String(model.max).length)}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const [rules, strikes, doomed] = [new Path2D(), new Path2D(), new Path2D()];
  for (const cell of cells) {
    const [x, y] = [(cell.column - 1 - left) * scale, (cell.row - 1 - top) * scale];
    const [kind, player] = cell.state.split('-') as [string, 'first' | 'second' | undefined];
    const onHeat = cell.count > 0.6 * model.max ? 'on-high' : 'on-low';
    context.fillStyle = colours[kind === 'killed' ? 'card' : kind === 'out' ? 'soft' : onHeat];
    context.fillText(String(cell.count), x + scale / 2, y + scale * 0.54);
    if (player) {
      if (kind === 'hit') context.fillStyle = colours[player];
      context.beginPath();
      if (player === 'first') context.arc(x + scale * 0.17, y + scale * 0.17, scale * 0.09, 0, 7);
      else context.rect(x + scale * 0.08, y + scale * 0.08, scale * 0.17, scale * 0.17);
      context.fill();
    }
    if (kind === 'out') {
      strikes.moveTo(x + scale * 0.2, y + scale * 0.8);
      strikes.lineTo(x + scale * 0.8, y + scale * 0.2);
    }
    if (cell.row === cells[0]?.row) rules.rect(x, -9, scale, height + 18);
    if (cell.column === cells[0]?.column) rules.rect(-9, y, width + 18, scale);
    if (cell.doomed) doomed.rect(x + density, y + density, scale - 2 * density, scale - 2 * density);
  }
  for (const [path, colour, thickness] of [
    [rules, colours.card, 1],
    [strikes, colours.soft, 1],
    [doomed, colours.ink, 3],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = thickness * density;
    context.stroke(path);
  }
}
