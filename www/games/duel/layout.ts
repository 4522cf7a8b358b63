// How a drawing's height is shared between the captions, the lanes and the map.
import type { Size } from '../../ui/Drawing.tsx';
import { clamp } from '../../ui/numbers.ts';
import type { Shot } from './camera.ts';
import { type Track, trackOf } from './track.ts';

export interface Parts {
  lanes: 1 | 2;
  bars: boolean;
  map: boolean;
}

/** The heights within a lane, which the camera does not change. */
export interface Bands {
  laneHeight: number;
  /** The foot of the captions. */
  top: number;
  /** The far shore. */
  horizon: number;
  /** Where the heroes' feet are, on top of the stones. */
  floor: number;
  cellHeight: number;
  /** The room below the stones, for arrows. */
  footroom: number;
}

export interface LaneLayout extends Bands {
  track: Track;
  shot: Shot;
  width: number;
  em: number;
  heroHeight: number;
  /** The room above a standing hero. */
  headroom: number;
}

export const isNarrow = ({ width, em }: Size): boolean => width < 29 * em;

/** The size of the captions' text, which grows on a large stage. */
export function captionSize({ width, height, em }: Size): number {
  return clamp(Math.min(width / 52, height / 22), 0.85 * em, 1.35 * em);
}

/** A run's name and its heroes' lives take a line each. */
export const stacksRunCaption = (size: Size): boolean => size.width < 29 * captionSize(size);

/** The height of the map, in ems. */
export const MAP = 1.7;

export function bandsOf(size: Size, { lanes, bars, map }: Parts): Bands {
  const { width, height, em } = size;
  const laneHeight = (height - (map ? MAP * em : 0)) / lanes;
  const lines = bars ? (isNarrow(size) ? 5.2 : 4.1) : lanes === 2 ? (stacksRunCaption(size) ? 2.6 : 1.4) : 0;
  const top = lines * captionSize(size);
  const footroom = clamp(laneHeight / 13, 0.65 * em, 2.2 * em);
  const cellHeight = clamp(Math.min(Math.max(width / 26, 1.8 * em), laneHeight / 8), 1.2 * em, 3 * em);
  const floor = laneHeight - footroom - cellHeight;
  return { laneHeight, top, horizon: floor - 0.13 * (floor - top), floor, cellHeight, footroom };
}

export function layOut({ width, em }: Size, bands: Bands, shot: Shot, cells: number): LaneLayout {
  const track = trackOf(cells, shot, width);
  const room = bands.floor - bands.top;
  // Only a low lane gives up the room in which to leap.
  const tallest = Math.max(room / 1.4, Math.min(room / 1.1, 5.5 * em));
  const widest = Math.min(clamp(7.5 * em, 3.3 * track.pitch, 5 * track.pitch), 0.29 * width);
  const heroHeight = Math.max(em, Math.min(tallest, widest));
  return { ...bands, track, shot, width, em, heroHeight, headroom: room - heroHeight };
}
