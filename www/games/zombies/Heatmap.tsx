// A large board on a canvas, with zoom and pan.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { IconButton } from '../../ui/Button.tsx';
import { pointIn, useSize } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';
import { dark } from '../../ui/theme.ts';
import { type Camera, type Extent, listenForGestures, moved, settle, WHOLE } from './camera.ts';
import { layOut } from './layout.ts';
import { Players } from './Players.tsx';
import { type Colours, coloursOf, LEGIBLE, paint } from './paint.ts';
import type { StageView } from './pointer.ts';
import { Plate, Street } from './Street.tsx';
import type { CellAddress } from './scene.ts';

const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A number's row and column, marked over the canvas. */
function Cross({ number, camera, n, class: name }: { number: number; camera: Camera; n: number; class: string }) {
  const { left, top, scale } = camera;
  const [thickness, length] = [Math.max(2, scale), n * scale];
  const along = (origin: number) => (number - 0.5 - origin) * scale - thickness / 2;
  return (
    <g class={name}>
      <rect class="across" x={-left * scale} y={along(top)} width={length} height={thickness} />
      <rect class="down" x={along(left)} y={-top * scale} width={thickness} height={length} />
    </g>
  );
}

function Rulers({
  camera: { left, top, scale },
  extent: { n, width, height },
  em,
}: {
  camera: Camera;
  extent: Extent;
  em: number;
}) {
  const every =
    [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((step) => step * scale > 0.6 * em * (String(n).length + 0.6)) ??
    2000;
  const ticks = (origin: number, pixels: number) =>
    range(
      Math.max(1, Math.ceil((origin + 0.5) / every)),
      Math.floor(Math.min(n, origin + pixels / scale + 0.5) / every),
    ).map((i) => i * every);
  return (
    <g class="quiet" font-size={0.75 * em}>
      {ticks(left, width).map((number) => (
        <text
          key={number}
          class="quiet middle"
          x={(number - 0.5 - left) * scale}
          y={Math.max(0, -top * scale) - 0.6 * em}
        >
          {number}
        </text>
      ))}
      {ticks(top, height).map((number) => (
        <text
          key={number}
          class="quiet end centred"
          x={Math.max(0, -left * scale) - 0.3 * em}
          y={(number - 0.5 - top) * scale}
        >
          {number}
        </text>
      ))}
    </g>
  );
}

function Heatmap({ frame, at, place, pointer, play }: StageView) {
  const { n } = frame;
  const [box, size] = useSize<HTMLDivElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  // The camera stays through an edit of the board, but not through a change of its size.
  const aimed = useSignal({ n, camera: WHOLE });
  const extent = { n, width: size?.width ?? 1, height: size?.height ?? 1 };
  const cameraNow = () => settle(aimed.value.n === n ? aimed.value.camera : WHOLE, extent);
  const camera = cameraNow();
  const move = (factor: number, x = extent.width / 2, y = extent.height / 2, dx = 0, dy = 0) => {
    aimed.value = { n, camera: moved(cameraNow(), extent, factor, x, y, dx, dy) };
  };
  const cellAt = (x: number, y: number): CellAddress | undefined => {
    const { left, top, scale } = cameraNow();
    const [row, column] = [Math.floor(top + y / scale) + 1, Math.floor(left + x / scale) + 1];
    return [row, column].every((index) => index >= 1 && index <= n) ? { row, column } : undefined;
  };

  const number = place === 'play' ? pointer.number.value : undefined;
  const preview = number && camera.scale >= LEGIBLE && !frame.line(number).owner ? number : undefined;
  const [theme, density] = [dark.value, devicePixelRatio];
  // Read at the first painting, by when the theme is on the page.
  const palette = useMemo((): { colours?: Colours } => ({}), [theme]);
  // At most one painting a frame, however many events came.
  useLayoutEffect(() => {
    const request = requestAnimationFrame(() => {
      const context = canvas.current?.getContext('2d');
      if (!context || !size) return;
      const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
      if (context.canvas.width !== width || context.canvas.height !== height)
        Object.assign(context.canvas, { width, height });
      palette.colours ??= coloursOf(context.canvas);
      paint(context, { frame, preview, camera, density, colours: palette.colours });
    });
    return () => cancelAnimationFrame(request);
  }, [frame.boardKey, frame.picks.join(), preview, camera.left, camera.top, camera.scale, size, theme, density]);

  useLayoutEffect(() => {
    const tap = (x: number, y: number) => {
      const cell = cellAt(x, y);
      pointer.cell.value = cell;
      if (!cell) return;
      pointer.number.value = cell.row;
      play({ type: 'select', cell });
    };
    return canvas.current ? listenForGestures(canvas.current, move, tap) : undefined;
  }, [pointer, size]);

  const rulers = useMemo(
    () => size && <Rulers camera={camera} extent={extent} em={size.em} />,
    [n, camera.left, camera.top, camera.scale, size],
  );

  const onKeyDown = (event: KeyboardEvent) => {
    const [dx, dy] = (event.shiftKey && PANS[event.key]) || [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    move(1, 0, 0, (dx * extent.width) / 6, (dy * extent.height) / 6);
    pointer.cell.value = cellAt(extent.width / 2, extent.height / 2);
  };

  const aim = number ?? frame.marked;
  return (
    <>
      <div ref={box} class="viewport layers">
        <canvas
          ref={canvas}
          role="img"
          tabIndex={0}
          aria-label={t('heatmap-picture', { n })}
          onKeyDown={onKeyDown}
          onPointerMove={(event) => (pointer.cell.value = cellAt(...pointIn(event.currentTarget, event)))}
          onPointerLeave={(event) => {
            if (event.pointerType === 'mouse') pointer.cell.value = undefined;
          }}
        />
        <svg class="crosses" aria-hidden="true">
          {[at - 1, at].map((step) => {
            const made = frame.picks[step - 1];
            return (
              made && <Cross key={step} class={`sweep ${frame.line(made).owner}`} number={made} camera={camera} n={n} />
            );
          })}
          {aim && <Cross class="aim" number={aim} camera={camera} n={n} />}
        </svg>
        <svg class="rulers" aria-hidden="true">
          {rulers}
        </svg>
      </div>
      {place === 'play' && (
        <div class="zoom">
          <IconButton icon="plus" label={t('zoom-in')} onClick={() => move(2)} />
          <IconButton icon="minus" label={t('zoom-out')} onClick={() => move(0.5)} />
          <IconButton icon="fit" label={t('zoom-fit')} onClick={() => move(0)} />
        </div>
      )}
    </>
  );
}

/** The players are drawn apart from the heatmap, so that a zoom does not draw them again. */
export function LargeBoard(view: StageView) {
  const [box, size] = useSize<HTMLDivElement>();
  // A wide stage has room for the zoom buttons beside the board, and for more of it when zoomed in.
  const arena = size && layOut(size, size.width > 32 * size.em ? Math.max(5 * size.em, size.width / 8) : 0);
  const pixels = arena && Object.fromEntries(Object.entries(arena.board).map(([side, value]) => [side, `${value}px`]));
  return (
    <div ref={box} class="drawing zombies-stage">
      {arena && (
        <div class="players">
          {view.place !== 'paper' && (
            <svg class="backdrop" aria-hidden="true">
              <Street width={size.width} height={size.height} arena={arena} />
              <Plate arena={arena} em={size.em} />
            </svg>
          )}
          <svg>
            <title>{t('stage')}</title>
            <Players view={view} size={size} stand={arena.stand} />
          </svg>
        </div>
      )}
      {pixels && (
        <div class="heatmap" style={pixels}>
          <Heatmap {...view} />
        </div>
      )}
    </div>
  );
}
