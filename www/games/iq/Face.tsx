// A child's eyes, brows and mouth, on a head whose middle is at (0, −75).

const EYES = {
  open: (
    <>
      <path
        class="pupils"
        d="M-5.6-72.5a2.6 3.5 0 1 0 5.2 0a2.6 3.5 0 1 0-5.2 0M9.4-72.5a2.6 3.5 0 1 0 5.2 0a2.6 3.5 0 1 0-5.2 0"
      />
      <path class="glints" d="M-2.2-73.8h.1M12.8-73.8h.1" />
    </>
  ),
  wide: (
    <>
      <path
        class="whites"
        d="M-7.2-73a4.2 4.8 0 1 0 8.4 0a4.2 4.8 0 1 0-8.4 0M7.8-73a4.2 4.8 0 1 0 8.4 0a4.2 4.8 0 1 0-8.4 0"
      />
      <path class="feature" stroke-width="3" d="M-2-73h.1M13-73h.1" />
    </>
  ),
  shut: <path class="feature" stroke-width="1.7" d="M-6.5-73q3.5 3.5 7 0M8.5-73q3.5 3.5 7 0" />,
  smiling: <path class="feature" stroke-width="1.7" d="M-6.5-71.5q3.5-5.5 7 0M8.5-71.5q3.5-5.5 7 0" />,
  screwed: <path class="feature" stroke-width="1.7" d="M-6-76l6 3.5-6 3M15-76l-6 3.5 6 3" />,
  spinning: (
    <path
      class="feature"
      d="M-3-73a1 1 0 0 1 2 0a2.2 2.2 0 0 1-4.4 0a3.3 3.3 0 0 1 6.6 0M12-73a1 1 0 0 1 2 0a2.2 2.2 0 0 1-4.4 0a3.3 3.3 0 0 1 6.6 0"
    />
  ),
};

const BROWS = {
  level: 'M-6-80q3-1.5 6-.5M9-80.5q3-1 6 .5',
  raised: 'M-6-81q3-2.5 6-1M9-82q3-1.5 6 1',
  lowered: 'M-7-81l8 3.5M16-81l-8 3.5',
  cocked: 'M-6-79l6 .5M9-81q3-2.5 6.5 0',
};

/** A mouth that ends in z is open. */
const EXPRESSIONS = {
  calm: [EYES.open, BROWS.level, 'M1-64.5q4 3.5 8 0'],
  chanting: [EYES.open, BROWS.raised, 'M1.5-63a3.5 3.4 0 1 0 7 0a3.5 3.4 0 1 0-7 0z'],
  focused: [EYES.shut, BROWS.raised, 'M2-64q3 3 6 0'],
  braced: [EYES.open, BROWS.lowered, 'M1-62.5q4-2 8 0'],
  fierce: [EYES.open, BROWS.lowered, 'M0-60q0-6.5 5-6.5t5 6.5q-5 2-10 0z'],
  smug: [EYES.open, BROWS.cocked, 'M0-63.5q6 3 10.5-2.5'],
  surprised: [EYES.wide, BROWS.raised, 'M2.8-62.5a2.2 2.8 0 1 0 4.4 0a2.2 2.8 0 1 0-4.4 0z'],
  glad: [EYES.smiling, BROWS.raised, 'M-1.5-66h13q-.5 8-6.5 8t-6.5-8z'],
  hurt: [EYES.screwed, BROWS.raised, 'M-1-59.5q1-7 6-7t6 7q-6-1.5-12 0z'],
  dizzy: [EYES.spinning, BROWS.raised, 'M-1-63q1.5-2.5 3 0t3 0t3 0t3 0'],
} as const;

export type Expression = keyof typeof EXPRESSIONS;

export function Face({ expression }: { expression: Expression }) {
  const [eyes, brows, mouth] = EXPRESSIONS[expression];
  return (
    <>
      <path class="cheeks" d="M-11-66h3M16-66h1" />
      {eyes}
      <path class="feature" stroke-width="1.4" d={brows} />
      <path class={mouth.endsWith('z') ? 'gape' : 'feature'} d={mouth} />
    </>
  );
}
