import { Marker } from '../../core/core.ts';

/** A game under a teacher's rules, as a link holds them. */
export interface GameAndRules {
  game: string;
  rules: string;
}

export function withMarker<T>({ game, rules }: GameAndRules, work: (marker: Marker) => T): T {
  const marker = new Marker(game, rules);
  try {
    return work(marker);
  } finally {
    marker.free();
  }
}
