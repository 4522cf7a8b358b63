export type Mood = 'calm' | 'fierce' | 'hurt' | 'glad' | 'out';

/** Brows, eyes that are shut, and a mouth that is shut, as lines; then a mouth that is open. */
const FEATURES: Record<Mood, { lines: string; mouth?: string }> = {
  calm: { lines: 'M-1-74.5l6 .8M11.5-73.7l5-1M6-60.5q3 2 6-.4' },
  fierce: { lines: 'M-2-75.5l8 3.5M10.5-72l7-3.5', mouth: 'M4-57.5l1.5-4.5h6.5l1.5 4.5q-5-1-9.5 0z' },
  hurt: { lines: 'M-1-71.5l6 3-6 3M17-71.5l-5.5 3 5.5 3', mouth: 'M4.5-57q0-6.5 4-6.5t4 6.5q-4-1.5-8 0z' },
  glad: { lines: 'M-1-67q3-5 6 0M11-67q3-5 6 0', mouth: 'M3.5-63h10q0 6.5-5 6.5t-5-6.5z' },
  out: { lines: 'M-.5-71l5 5m0-5l-5 5M11.5-71l5 5m0-5l-5 5M5-59.5q2-2 3.5 0t3.5 0' },
};

/** In a hero's units, looking to the right. */
export function Face({ mood }: { mood: Mood }) {
  const { lines, mouth } = FEATURES[mood];
  return (
    <>
      <path class="cheeks" d="M-6-62.5a3.2 2.1 0 1 0 0-.1zM14.5-62.5a2.2 2 0 1 0 0-.1z" />
      {(mood === 'calm' || mood === 'fierce') && (
        <>
          <path class="eyes" d="M0-67.5a2.4 3.2 0 1 0 0-.1zM11.5-67.5a2.2 3.2 0 1 0 0-.1z" />
          <path class="glints" d="M2.3-68.8a.9.9 0 1 0 0-.1zM13.5-68.8a.9.9 0 1 0 0-.1z" />
        </>
      )}
      <path class="features" d={lines} />
      {mouth && <path class="mouth" d={mouth} />}
    </>
  );
}
