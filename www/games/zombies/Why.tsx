import { Log } from '../../features/game/Log.tsx';
import { Drawing } from '../../ui/Drawing.tsx';
import { Check } from '../../ui/Field.tsx';
import { type Label, signed, t } from '../../ui/i18n/language.ts';
import { clamp } from '../../ui/numbers.ts';
import { ReviewButton } from './Controls.tsx';
import type { ZombiesView } from './frame.ts';

const OUTLINE: Label[] = ['proof-0', 'proof-1', 'proof-2', 'proof-3', 'proof-4', 'proof-5'];

function ProofOutline({ step }: { step: number }) {
  return (
    <ol class="listing outline">
      {OUTLINE.map((label, i) => (
        <li key={label} aria-current={i === clamp(step, 0, OUTLINE.length - 1) ? 'step' : undefined}>
          {t(label)}
        </li>
      ))}
    </ol>
  );
}

/** The final margin that best play would reach, after each pick so far. */
function MarginGraph({ known, n }: { known: Float64Array; n: number }) {
  const [target = 0] = known;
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

export function Why(view: ZombiesView) {
  const { proof, tree, verdicts, toMove, n, totalsAsked, picks } = view.frame;
  if (proof) return <ProofOutline step={proof.step} />;
  if (tree) return <p>{t('zombies-brief-margin')}</p>;
  return (
    <>
      <Log {...view} />
      {verdicts && (
        <>
          {toMove && <p class="small">{t('reachable', { margin: signed(verdicts.margins.at(-1) ?? 0) })}</p>}
          <MarginGraph known={verdicts.margins} n={n} />
        </>
      )}
      {view.place === 'play' && (
        <div class="row spread">
          <Check label={t('show-totals')} value={totalsAsked} onCommit={(on) => view.play({ type: 'totals', on })} />
          {!verdicts && toMove && picks.length > 0 && <ReviewButton {...view} />}
        </div>
      )}
    </>
  );
}
