// Both heroes as a duel leaves them.
import { Hero } from './Hero.tsx';
import { SIDES, type Side } from './heroes.ts';

const SPARKLE = 'M0-7Q1-1 7 0 1 1 0 7-1 1-7 0-1-1 0-7z';
const SPARKLES = ['translate(-50 -84)', 'translate(52 -98) scale(0.8)', 'translate(-42 -44) scale(0.6)'];

/** `winner` is who is left standing. */
export function Cast({ winner }: { winner: Side | 'both' | 'neither' }) {
  return (
    <svg viewBox="0 0 320 130" aria-hidden="true">
      {SIDES.map((side) => {
        const [stands, facing] = [winner === side || winner === 'both', side === 0 ? 1 : -1];
        return (
          <g key={side} transform={`translate(${160 - 68 * facing} 122) scale(1.08)`}>
            <ellipse rx={stands ? 28 : 58} ry="5" fill="var(--line)" />
            {stands && SPARKLES.map((place) => <path key={place} fill="#e0ab30" transform={place} d={SPARKLE} />)}
            <g transform={`translate(0 ${stands ? -6 : 0})`}>
              <Hero
                side={side}
                pose={stands ? { facing, cheer: 1, lift: 0.5 } : { facing, fallen: 1 }}
                isLettered={false}
              />
            </g>
          </g>
        );
      })}
    </svg>
  );
}
