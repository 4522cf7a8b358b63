// What tells one child from another. No look hints at how its owner plays.
import type { ComponentChildren } from 'preact';
import type { Fighter } from '../../features/game/game.ts';

export type Look = 'ming' | 'drummer' | 'copycat' | 'hothead' | 'turtle' | 'fox' | 'solver';

export interface Appearance {
  /** The width of the body, where Ming's is 1. */
  build: number;
  skin: string;
  /** The whole head but for the face, about (0, −75), and anything worn over the face. */
  head: ComponentChildren;
  worn?: ComponentChildren;
  /** What differs from a collar and shorts. */
  clothes?: 'skirt' | 'collarless';
}

const [BLACK, BROWN, CHESTNUT, GOLD, WHITE] = ['#3a302b', '#69452e', '#95562c', '#f5c84c', '#fffaf0'];
const SKULL = (
  <>
    <ellipse cy="-75" rx="22.5" ry="20.5" />
    <path d="M-19.5-74a4.2 4.6 0 1 0 .5 8" />
  </>
);

export const APPEARANCES: Record<Look | 'hong', Appearance> = {
  hong: {
    build: 0.95,
    clothes: 'skirt',
    skin: '#fbd9b8',
    head: (
      <>
        <path fill={BLACK} d="M-19-90q-14-3-16 11-1 9-4 14 15 2 19-15zM18-90q13-3 15 10 1 8 3 13-13 2-16-13z" />
        {SKULL}
        <path fill={BLACK} d="M-22-72q-6-27 21-27 26 0 24 23-4-4-6-11l-3 3-3-5-4 4-4-5q-8 6-17 7-1 8-8 11z" />
        <path class="shine" d="M-12-92q5-4 11-3.5" />
        <path
          class="shirt"
          d="M-25-90a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0M16-90a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0"
        />
      </>
    ),
  },
  ming: {
    build: 1,
    skin: '#f8d2ac',
    head: (
      <>
        {SKULL}
        <path fill={BLACK} d="M-22-73q-6-21 13-25l3-6 4 5 7-4v5q20 3 18 20-4-3-6-7-15 2-27-3-1 9-7 15z" />
        <path class="shine" d="M-2-94q7-1 12 2" />
      </>
    ),
    worn: (
      <path
        class="feature"
        d="M-9.4-72.5a6.4 6.4 0 1 0 12.8 0a6.4 6.4 0 1 0-12.8 0l-8-2M5.6-72.5a6.4 6.4 0 1 0 12.8 0a6.4 6.4 0 1 0-12.8 0h-2"
      />
    ),
  },
  drummer: {
    build: 0.88,
    skin: '#fbdcc0',
    head: (
      <>
        {SKULL}
        <path fill={CHESTNUT} d="M-25-74q-3-26 25-26 25 0 25 18l-11-1-1-4-2 4-13-.5-1-4-2 4-8 .5-2 9z" />
        <path class="feature" d="M0-100q-1-5 4-6" />
        <path class="shine" d="M-15-90q4-6 12-6" />
      </>
    ),
    worn: <path class="feature" opacity="0.5" d="M-10-67h.1M-7-66h.1M-9-64.5h.1M16-67h.1M18-65.5h.1" />,
  },
  copycat: {
    build: 1.05,
    skin: '#d9a273',
    head: (
      <>
        {SKULL}
        <path
          fill={BLACK}
          d="M-21-73a6 6 0 0 1-4-11a7 7 0 0 1 6-11a8 8 0 0 1 13-5a8 8 0 0 1 14 0a7 7 0 0 1 12 6a7 7 0 0 1 3 13a5 5 0 0 1-8-4a6 6 0 0 1-10-2a6 6 0 0 1-10 0a5 5 0 0 1-8 3q0 8-8 11z"
        />
        <path class="shine" d="M-15-92q1-4 5-3M-1-97q3-3 5 0M11-93q3-2 5 1" />
      </>
    ),
  },
  hothead: {
    build: 0.95,
    skin: '#f8d2ac',
    head: (
      <>
        {SKULL}
        <path fill={BROWN} d="M-22-84h11l-4 11-3-3-4 3z" />
        <circle fill={WHITE} cx="-9" cy="-102" r="5" />
        <path class="shirt" d="M-22-86q1-15 21-15t22 13z" />
        <path fill={WHITE} d="M-24-87q22-8 47-3l.5 7q-25-5-47 3z" />
        <path class="feature" opacity="0.3" d="M-16-88v4M-8-90v4M0-90.5v4M8-90.5v4M16-90v4" />
      </>
    ),
  },
  turtle: {
    build: 0.85,
    skin: '#eebf92',
    head: (
      <>
        {SKULL}
        <path fill={BROWN} d="M-22-73l-5-12 4-1-4-10 9 1v-9l9 5 6-8 5 8 10-6v8l10-1-3 7 5 5-39 2-2 11z" />
        <path fill={GOLD} d="M-23-85q21-9 44-4l1.5 5.5q-24-5-45 4z" />
      </>
    ),
  },
  fox: {
    build: 1.28,
    skin: '#fbd9b8',
    head: (
      <>
        <path d="M-21-80q0-15 21-15t22 15q7 25-21 25.5-28 0-22-25.5z" />
        <path fill={BLACK} d="M-22-84h10l-3 11h-7z" />
        <path d="M-19.5-74a4.2 4.6 0 1 0 .5 8" />
        <path fill={GOLD} d="M-20-88l3-11q16-6 33-1l4 11 8 7q-28-6-56 3z" />
        <path class="shirt" d="M-19-93q18-5 37.5-1l1.5 5q-20-4-40 1z" />
      </>
    ),
  },
  solver: {
    build: 1.12,
    clothes: 'collarless',
    skin: '#cbd6e0',
    head: (
      <>
        <path d="M0-94v-7M-27-81h54v13h-54z" />
        <circle fill={GOLD} cy="-103" r="3.5" />
        <rect x="-23" y="-95" width="47" height="40" rx="11" />
        <rect fill="#dcfaf3" x="-14" y="-87" width="35" height="29.5" rx="8" />
        <path class="feature" d="M-18.5-86h.1M-18.5-64h.1M-6-91h14" />
      </>
    ),
  },
};

/** In the schoolyard, whoever has Ming's place plays against Hong. */
export const againstHong = (look: Look) => ({ ming: APPEARANCES[look], hong: APPEARANCES.hong });

const { solver: _, ...CHILDREN } = APPEARANCES;

/** One of our players has their own look. A bot's name picks each part of one from among the children. */
export function appearanceOf({ name, house }: Fighter): Appearance {
  if (house) return APPEARANCES[house];
  const children = Object.values(CHILDREN);
  const hash = [...name].reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x9e3779b1) >>> 0, 1);
  const child = (part: number) => children[Math.floor(hash / children.length ** part) % children.length] as Appearance;
  return { ...child(3), skin: child(4).skin, worn: child(5).worn };
}
