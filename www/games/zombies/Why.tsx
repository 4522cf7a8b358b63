import { Log } from '../../shell/game/Log.tsx';
import { signed, t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Drawing } from '../../shell/ui/Drawing.tsx';
import { Check, Select } from '../../shell/ui/Field.tsx';
import type { Analysis, ZombiesView } from './frame.ts';
import { ProofSteps } from './Proof.tsx';
import { SEATS } from './scene.ts';

/** The final margin that best play would reach, after each pick so far. */
function MarginGraph({ analysis: { margins: known, target }, n }: { analysis: Analysis; n: number }) {
  const at = known.length - 1;
  const [low, high] = [Math.min(...known), Math.max(...known)];
  // A long game's axis grows with it, so that its first picks are not squeezed into a line.
  const span = Math.min(n, Math.max(20, 2 * known.length));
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

function Controls({ frame, play, send }: ZombiesView) {
  const slip = frame.analysis?.slip();
  return (
    <>
      <p role="status" class="hint small">
        {frame.hint ? t('hint-text', frame.hint) : ''}
      </p>
      <div class="row">
        <Button
          repeats
          label={t('take-back')}
          disabled={!frame.canTakeBack}
          onClick={() => play({ type: 'takeBack' })}
        />
        <Button label={t('hint')} disabled={!frame.toMove} onClick={() => send({ type: 'peek' })} />
        {slip && <Button label={t('retry', { move: slip })} onClick={() => play({ type: 'retry' })} />}
      </div>
      <div class="row">
        <Button label={t('new-game')} onClick={() => play({ type: 'newGame' })} />
        <Select
          bare
          label={t('seat')}
          value={frame.seat}
          options={SEATS.map((seat) => [seat, t(`seat-${seat}`)])}
          onCommit={(seat) => play({ type: 'seat', seat })}
        />
        <Check label={t('show-totals')} value={frame.totalsAsked} onCommit={(on) => play({ type: 'totals', on })} />
      </div>
    </>
  );
}

export function Why(view: ZombiesView) {
  const { proof, analysis, toMove, n } = view.frame;
  if (proof) return <ProofSteps {...view} />;
  return (
    <>
      <Log {...view} />
      {analysis && (
        <>
          <p class="small">
            {t(toMove ? 'reachable' : 'final-margin', { margin: signed(analysis.margins.at(-1) ?? 0) })}
          </p>
          <MarginGraph analysis={analysis} n={n} />
        </>
      )}
      {view.place === 'play' && <Controls {...view} />}
    </>
  );
}
