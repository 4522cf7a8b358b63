import { type Contest, entrantAt } from './contest.ts';

/** An entrant's face and name. A long name is cut short. */
export function Named({ contest, entrant }: { contest: Contest; entrant: number }) {
  const fighter = entrantAt(contest, entrant);
  const Face = contest.game.arena?.Face;
  return (
    <span class="entrant" title={fighter.name}>
      {Face && <Face fighter={fighter} />}
      <bdi>{fighter.name}</bdi>
    </span>
  );
}
