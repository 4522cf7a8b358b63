// Who takes part and what they are called, for the teacher to check before the show. It names no student.
import { arenaInfo, type HousePlayer } from '../../../core/core.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check, TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { batchAt } from '../state/kept.ts';
import { givenName, ownName, withGivenName } from './names.ts';
import type { TournamentProps } from './tournament.ts';

function BotNames({ state, send, tournament: { contenders } }: TournamentProps) {
  const batch = batchAt(state);
  return (
    <ul class="row bot-names">
      {contenders.map(({ id, program }, entrant) => {
        if (!program) return null;
        const name = ownName(program, entrant);
        return (
          <li key={id} data-name={name}>
            <TextField
              bare
              label={t('bot-rename', { number: entrant + 1 })}
              placeholder={name}
              value={givenName(program, batch) ?? ''}
              onCommit={(text) =>
                send({ type: 'tournament', changes: { botNames: withGivenName(program, batch, text) } })
              }
            />
          </li>
        );
      })}
    </ul>
  );
}

function HousePlayers({ state, send, tournament: { stage } }: TournamentProps) {
  const [{ housePlayers = [] }, { ladder }] = [batchAt(state), arenaInfo()];
  const toggle = (player: HousePlayer) => {
    const chosen = ladder.filter((other) => housePlayers.includes(other) !== (other === player));
    send({ type: 'tournament', changes: { housePlayers: chosen.length ? chosen : undefined } });
  };
  return (
    <fieldset class="row house-players">
      <legend class="soft small">{t('lineup-house')}</legend>
      {ladder.map((player) => (
        <Button
          key={player}
          class="chip"
          icon={housePlayers.includes(player) ? 'check' : 'plus'}
          pressed={housePlayers.includes(player)}
          label={stage.houseName(player)}
          onClick={() => toggle(player)}
        />
      ))}
    </fieldset>
  );
}

export function Lineup(props: TournamentProps) {
  const { state, send } = props;
  return (
    <div class="stack lineup">
      <p class="soft small">{t('lineup-about')}</p>
      <BotNames {...props} />
      <Check
        label={t('lineup-students')}
        value={!!batchAt(state).showsStudents}
        onCommit={(isOn) => send({ type: 'tournament', changes: { showsStudents: isOn || undefined } })}
      />
      <HousePlayers {...props} />
    </div>
  );
}
