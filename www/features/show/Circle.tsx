import { t } from '../../ui/i18n/language.ts';
import { type Contest, entrantAt, meetingOf } from './contest.ts';
import { Named } from './Named.tsx';
import './results.css';

/** Clockwise from the top, each from one entrant to the one that it beat. */
const ARROWS = [
  'M128 20Q158 32 164 60m-6.5-5 6.5 5 3.5-7.5',
  'M130 100Q100 112 70 100m4.5 7-4.5-7 8-2',
  'M36 60Q42 32 72 20m-8-2 8 2-4.5 7',
];

/** Three entrants, of whom each beat the next. */
export function Circle({ contest, circle }: { contest: Contest; circle: number[] }) {
  return (
    <div class="beats-circle">
      <svg viewBox="0 0 200 116" aria-hidden="true">
        <path d={ARROWS.join('')} />
      </svg>
      {circle.map((entrant, i) => {
        const beaten = circle[(i + 1) % circle.length] ?? entrant;
        const { won = 0, lost = 0 } = meetingOf(contest, entrant, beaten)?.tally ?? {};
        return (
          <p key={entrant}>
            <Named {...{ contest, entrant }} />
            <b>
              {t('circle-beats', { won, lost })}
              <span class="unseen"> {entrantAt(contest, beaten).name}</span>
            </b>
          </p>
        );
      })}
    </div>
  );
}
