import type { Game } from '../../shell/game/game.ts';
import { Log } from '../../shell/game/Log.tsx';
import { signed, t } from '../../shell/i18n/language.ts';
import { change } from '../../shell/session/session.ts';
import { Button, Check, Select } from '../../shell/ui/controls.tsx';
import { Drawing } from '../../shell/ui/Drawing.tsx';
import { cutBack, hint, hinted, nameOf, restart, type Zombies, type ZombiesView } from './model.ts';
import { ProofSteps } from './Proof.tsx';

export const log: Game<Zombies>['log'] = {
  headings: ['log-move', 'log-player', 'log-pick', 'log-kills', 'log-verdict', 'log-better'],
  row(model, step) {
    const made = model.core.pick(step);
    if (!made) return [];
    const verdict = made.loss ? [t('pick-cost', { loss: made.loss }), made.best] : [t('pick-best'), ''];
    return [step, nameOf(model, made.player), made.number, made.kills, ...verdict].map(String);
  },
};

/** The final margin that best play would reach, after each pick so far. */
function MarginGraph({ model: { margins, n, target }, at }: ZombiesView) {
  const known = margins.subarray(0, at + 1);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  // A long game's axis grows with it, so that its first picks are not squeezed into a line.
  const span = Math.min(n, Math.max(20, 2 * margins.length));
  return (
    <Drawing class="margins" label={t('margins-picture', { target, now: known[at] ?? target })}>
      {({ width, height, em }) => {
        const edge = (0.5 * String(Math.max(high, -10 * low)).length + 1.2) * em;
        const x = (step: number) => edge + (step / span) * (width - edge - 6);
        const y = (margin: number) =>
          high === low ? height / 2 : 8 + ((high - margin) / (high - low)) * (height - 16);
        const turns = [...known.keys()].filter((step) => step > 0 && known[step] !== known[step - 1]);
        const path = turns.map((step) => `H${x(step - 1)}L${x(step)} ${y(known[step] ?? 0)}`).join('');
        return (
          <>
            <path class="now" d={`M${edge} ${y(target)}H${width}`} />
            {[...new Set([high, low])].map((margin) => (
              <text key={margin} class="quiet end centred" x={edge - 0.5 * em} y={y(margin)} font-size={0.78 * em}>
                {signed(margin)}
              </text>
            ))}
            <path class="graph" d={`M${x(0)} ${y(target)}${path}H${x(at)}`} />
            <circle class="clash" cx={x(at)} cy={y(known[at] ?? 0)} r="4.5" />
          </>
        );
      }}
    </Drawing>
  );
}

export function Why(view: ZombiesView) {
  const { model, params, at, concealed, still } = view;
  if (model.proof) return <ProofSteps {...view} />;
  const { best, reachable, takeBack } = model.core.moment(at);
  const isHinted = hinted.value?.model === model && hinted.value.at === at;
  // The user's latest pick that gave something away.
  const slip = [...model.marks].reverse().find((step) => step <= at && model.core.moment(step - 1).usersTurn);
  return (
    <>
      <Log name="zombies" log={log} view={view} />
      {!concealed && (
        <>
          <p class="small">{t(best ? 'reachable' : 'final-margin', { margin: signed(reachable) })}</p>
          <MarginGraph {...view} />
        </>
      )}
      {!still && (
        <>
          <p role="status" class="hint small">
            {isHinted && best ? t('hint-text', { number: best, total: model.core.line(best, at).total }) : ''}
          </p>
          <div class="row">
            <Button label={t('take-back')} disabled={takeBack === undefined} onClick={() => cutBack(view, takeBack)} />
            <Button label={t('hint')} disabled={!best} onClick={() => hint(view)} />
            {slip && <Button label={t('retry', { move: slip })} onClick={() => cutBack(view, slip - 1)} />}
          </div>
          <div class="row">
            <Button label={t('new-game')} onClick={() => restart()} />
            <Seats {...view} />
            <Check
              label={t('show-totals')}
              checked={params.totals !== undefined}
              onChange={(on) => change({ totals: on ? '1' : undefined })}
            />
          </div>
        </>
      )}
    </>
  );
}

function Seats({ model }: ZombiesView) {
  const options = (['you', 'billy', 'watch'] as const).map((seat): [string, string] => [seat, t(`seat-${seat}`)]);
  return (
    <Select
      bare
      label={t('seat')}
      value={model.seat}
      options={options}
      onChange={(seat) => restart({ seat: seat === 'you' ? undefined : seat })}
    />
  );
}
