import type { Gesture } from '../../shell/core/core.ts';
import { signed, t } from '../../shell/i18n/language.ts';
import { between, during, eased } from '../../shell/playback/easing.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { BURST, Drawing, type Size, Token } from '../../shell/ui/Drawing.tsx';
import { range } from '../../shell/ui/numbers.ts';
import { Child } from './Child.tsx';
import type { IqFrame, IqView } from './frame.ts';
import { GESTURES, newGame } from './scene.ts';

const level = (gesture: Gesture) => Number(gesture.at(-1));

/** What a gesture puts in the air, in its player's own units. `reach` is how far an attack gets. */
function Effect({ gesture, flight, reach }: { gesture: Gesture; flight: number; reach: number }) {
  if (gesture === 'IQ') {
    return (
      <g opacity={flight} transform={`translate(36 ${-90 - 8 * flight})`}>
        <path class="clash" d="M0-13l3.5 9.5L13 0 3.5 3.5 0 13-3.5 3.5-13 0-3.5-3.5z" />
      </g>
    );
  }
  if (gesture.startsWith('DEFEND')) {
    const arcs = range(1, level(gesture)).map(
      (i) => `M${30 + 8 * i}${-84 - 4 * i}q${22 + 2 * i} ${36 + 4 * i} 0 ${72 + 8 * i}`,
    );
    return <path class="stroke guard" opacity={Math.min(1, 3 * flight)} d={arcs.join('')} />;
  }
  const x = between(48, reach, eased(flight));
  if (gesture === 'ATTACK3') {
    const hop = (at: number) => -55 - 150 * at * (1 - at);
    return (
      <g opacity={Math.min(1, 5 * flight)}>
        <polyline
          class="trail"
          points={range(0, 12)
            .map((i) => (i / 12) * eased(flight))
            .map((p) => `${between(48, reach, p) - 10},${hop(p)}`)
            .join(' ')}
        />
        <g transform={`translate(${x - 10} ${hop(eased(flight))}) rotate(${380 * flight})`}>
          <path class="paint" d="M-10 0a10 11 0 1 0 20 0a10 11 0 1 0-20 0M-4-16h8v7h-8z" />
          <path class="stroke" stroke-width="2" d="M4-14q9 1 9 12" />
          <path class="groove" d="M-9-3h18M-9 4h18M-3-9v19M3-9v19" />
        </g>
      </g>
    );
  }
  const bolts = (level(gesture) === 1 ? [-55] : [-66, -44]).map(
    (y) => `M${Math.max(44, x - 56)} ${y}H${x}m-10-8l10 8-10 8`,
  );
  return <path class="stroke guard" opacity={Math.min(1, 5 * flight)} d={bolts.join('')} />;
}

function Energy({
  isMing,
  energy,
  name,
  size: { width, em },
}: {
  isMing: boolean;
  energy: number;
  name: string;
  size: Size;
}) {
  const PIPS = 5;
  const [edge, inward] = isMing ? [0, 1] : [width, -1];
  const pips = Math.max(3, Math.min(PIPS, Math.abs(energy)));
  return (
    <>
      <text class={`paint bold ${isMing ? '' : 'end'}`} x={edge} y={1.05 * em} font-size={1.05 * em}>
        {name}
      </text>
      {range(1, pips).map((pip) => (
        <Token
          key={pip}
          first={!isMing}
          class={pip <= energy ? 'pip paint' : pip <= -energy ? 'pip owed' : 'pip'}
          x={edge + inward * (pip - 0.55) * 1.25 * em}
          y={2.15 * em}
          size={0.95 * em}
        />
      ))}
      <text class={`quiet ${isMing ? '' : 'end'}`} x={edge} y={3.8 * em} font-size={0.9 * em}>
        {t(energy < 0 ? 'energy-owed' : 'energy', { energy })}
      </text>
    </>
  );
}

/** A gesture's name on a card, which is face down until `turned`. */
function Card({ x, y, em, text, turned }: { x: number; y: number; em: number; text: string; turned: number }) {
  const up = turned > 0.5;
  return (
    <g transform={`translate(${x} ${y}) scale(1 ${Math.abs(2 * turned - 1)})`}>
      <rect
        class={up ? 'card-face' : 'paint'}
        x={-3.3 * em}
        y={-0.9 * em}
        width={6.6 * em}
        height={1.8 * em}
        rx={0.4 * em}
      />
      <text class={`bold middle ${up ? 'paint' : 'reversed'}`} font-size={1.05 * em}>
        {up ? text : '?'}
      </text>
    </g>
  );
}

function Players({ view, size }: { view: IqView; size: Size }) {
  const { turn, before, after, over, againstSolver } = view.frame;
  const { width, height, em } = size;
  const progress = turn ? view.progress.value : 1;
  const [turned, flight, landed] = [
    during(progress, 0.25, 0.45),
    during(progress, 0.45, 0.85),
    during(progress, 0.85, 1),
  ];
  const position = flight < 1 ? before : after;
  const narrow = width < 26 * em;
  const floor = height - 2.3 * em;
  const scale = Math.min((floor - (narrow ? 4 : 0.4) * em) / 112, width / 300);
  const gap = Math.min(narrow ? width * 0.56 : width - 16 * em, Math.max(260 * scale, 9 * em));
  const distance = gap / scale;
  const reaches = {
    calm: 0,
    cancel: distance / 2 - 4,
    'ming-blocks': distance - 72,
    'hong-blocks': distance - 72,
    'ming-kills': distance - 24,
    'hong-kills': distance - 24,
  };

  const mingName = againstSolver ? 'name-solver' : 'name-ming';

  const player = (isMing: boolean) => {
    const [gesture, x] = isMing ? [turn?.ming, (width - gap) / 2] : [turn?.hong, (width + gap) / 2];
    const beaten = turn?.clash === (isMing ? 'hong-kills' : 'ming-kills');
    const name = t(isMing ? mingName : 'name-hong');
    return (
      <g class={isMing ? 'second' : 'first'}>
        <Energy isMing={isMing} energy={isMing ? position.ming : position.hong} name={name} size={size} />
        <ellipse class="shadow" cx={x} cy={floor} rx={28 * scale} ry={4 * scale} />
        <g transform={`translate(${x} ${floor}) scale(${isMing ? scale : -scale} ${scale})`}>
          <Child isMing={isMing} gesture={gesture} raised={turned} beaten={beaten ? landed : 0} />
          {turn && gesture && (
            <g opacity={beaten ? 1 - 0.7 * landed : 1}>
              <Effect gesture={gesture} flight={flight} reach={beaten ? distance / 3 : reaches[turn.clash]} />
            </g>
          )}
        </g>
        {/* Ming's card is on the table before Hong's. */}
        {(isMing ? turn || !over : turn && progress > 0.14) && (
          <Card x={x} y={floor + 1.3 * em} em={em} text={gesture ?? ''} turned={turn ? turned : 0} />
        )}
      </g>
    );
  };
  const toMing = turn?.clash === 'ming-blocks' || turn?.clash === 'hong-kills';
  const burst =
    turn && (toMing ? distance - reaches[turn.clash] : reaches[turn.clash] + (turn.clash === 'cancel' ? 4 : 0));
  return (
    <>
      {player(true)}
      {player(false)}
      {turn && turn.clash !== 'calm' && landed > 0 && (
        <path
          class="clash"
          transform={`translate(${(width - gap) / 2 + (burst ?? 0) * scale} ${floor - 55 * scale}) scale(${0.42 * scale * landed})`}
          d={BURST}
        />
      )}
    </>
  );
}

/** The same turn in the second run. */
function Compared({ turn, isProgram }: NonNullable<IqFrame['compared']>) {
  if (!turn) return <p class="other-turn" />;
  const { ming, hong, after, clash } = turn;
  const text = isProgram
    ? t('iq-program', { ming, hong, mingEnergy: after.ming, hongEnergy: after.hong })
    : t('iq-ghost', { ming, energy: after.ming, result: t(`result-${clash}`) });
  return <p class="other-turn">{text}</p>;
}

function Hand({ frame: { offers, over, againstSolver }, replying, play }: IqView) {
  return (
    <fieldset class="hand">
      <legend class="small soft">{t(over ? 'hand-over' : 'hand')}</legend>
      {offers.map(({ gesture, cost, affordable }) => (
        <button
          key={gesture}
          type="button"
          aria-disabled={over || !affordable || replying}
          aria-keyshortcuts={String(GESTURES.indexOf(gesture) + 1)}
          onClick={() => play({ type: 'gesture', gesture })}
        >
          {gesture} <small>{signed(-cost)}</small>
        </button>
      ))}
      <Button primary={over} label={t('new-game')} onClick={() => play(newGame(againstSolver))} />
    </fieldset>
  );
}

export function Stage(view: IqView) {
  const { ming, hong } = view.frame.after;
  return (
    <>
      <Drawing class="iq-stage" label={t('iq-picture', { ming, hong })}>
        {(size) => <Players view={view} size={size} />}
      </Drawing>
      {view.frame.compared && <Compared {...view.frame.compared} />}
      {view.place === 'play' && !view.predicting && <Hand {...view} />}
    </>
  );
}
