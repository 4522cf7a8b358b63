// How a drawing's height is shared between the life bars, the lanes and the map.
import type { Size } from '../../ui/Drawing.tsx';
import { clamp } from '../../ui/numbers.ts';
import type { Shot } from './camera.ts';
import { type Track, trackOf } from './track.ts';

export interface LaneLayout {
  track: Track;
  shot: Shot;
  width: number;
  em: number;
  /** The top of the first lane, and how far below it the second is. */
  top: number;
  laneHeight: number;
  /** The top of the cells, on which the heroes stand. */
  floor: number;
  cellHeight: number;
  heroHeight: number;
  /** The room above a standing hero. */
  headroom: number;
  /** The same for a bounce's numbers, which may rise between the captions where the walls stand clear of them. */
  countRoom: number;
  /** The room below the cells, for arrows; and the top of the map below that. */
  footroom: number;
  mapTop: number;
}

export interface Parts {
  cells: number;
  lanes: 1 | 2;
  bars: boolean;
  map: boolean;
}

export const isNarrow = ({ width, em }: Size): boolean => width < 27 * em;

/** The height of the map, in ems. */
export const MAP = 1.5;

export function layOut(size: Size, shot: Shot, { cells, lanes, bars, map }: Parts): LaneLayout {
  const { width, height, em } = size;
  const narrow = isNarrow(size);
  const track = trackOf(cells, shot, width);
  const barsHeight = bars ? (narrow ? 4.7 : 3.6) * em : 0;
  // A tall drawing has more room than the largest heroes need, and keeps the lanes in its middle.
  const spare = Math.max(0, height - barsHeight - MAP * em - lanes * (0.46 * width + 4.5 * em));
  const top = barsHeight + (lanes === 2 ? 0 : spare / 2);
  const mapTop = height - spare / 2 - (map ? MAP * em : 0);
  const laneHeight = (mapTop - top) / lanes;
  const caption = lanes === 2 ? (narrow ? 2.4 : 1.2) * em : 0;
  const footroom = map ? clamp(laneHeight / 11, 0.8 * em, 1.5 * em) : 0;
  const cellHeight = clamp(Math.min(0.8 * track.pitch, laneHeight / 6), 1.3 * em, 3.4 * em);
  const room = laneHeight - caption - cellHeight - footroom;
  const heroHeight = Math.max(
    em,
    Math.min(room / (lanes === 2 ? 1.08 : 1.24), shot.heroSize * width * (map ? 1 : 1.45)),
  );
  const floor = top + caption + room;
  return {
    track,
    shot,
    width,
    em,
    top,
    laneHeight,
    floor,
    cellHeight,
    heroHeight,
    headroom: room - heroHeight,
    countRoom: room - heroHeight + (!narrow && (shot.first < 1 || shot.last > cells) ? caption : 0),
    footroom,
    mapTop,
  };
}
