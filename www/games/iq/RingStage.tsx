// A game between bots, on the platform.
import type { ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { Drawing, Token } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { clamp, range } from '../../ui/numbers.ts';
import { between, during } from '../../ui/playback/easing.ts';
import { useCues } from '../../ui/sound/sound.ts';
import { ringCues } from './cues.ts';
import { legible } from './layout.ts';
import { appearanceOf } from './looks.tsx';
import { Players } from './Players.tsx';
import { type RingPose, ringPoseAt, type Who } from './pose.ts';
import { Crowd, RingScenery } from './RingScenery.tsx';
import type { RingFrame } from './ringFrame.ts';
import { type RingLayout, ringLayout } from './ringLayout.ts';
import { SIDES, type Side } from './ringScene.ts';
import { Callout, Card } from './Signs.tsx';
import { actingAt, closingAt } from './stance.ts';
import { CRIES } from './words.ts';
import './ring.css';

const WHO: Record<Side, Who> = { blue: 'ming', red: 'hong' };
const PIPS = 3;

interface PartProps {
  ring: RingFrame;
  layout: RingLayout;
  pose: RingPose;
}

const isLastStep = ({ result }: RingFrame) => !!result && result !== 'open';

/** On the apron: a number, and a pip for each of the first few. */
function Energy({ side, ring: { exchange }, layout: { em, child, apron }, pose }: PartProps & { side: Side }) {
  const [before, after] = [exchange.before[WHO[side]], exchange.after[WHO[side]]];
  const energy = pose.flown < 1 ? before : after;
  const swell = after > before ? Math.sin(Math.PI * (0.4 * pose.held + 0.6 * pose.landed)) : 0;
  const label = legible(t('energy', { energy }), 0.9 * em, 4.2 * em);
  const middle = (side === 'red' ? 1 : -1) * Math.max(child, 5.6 * em);
  return (
    <g transform={`translate(${middle + (label.width - 3.9 * em) / 2} ${apron.top + 0.53 * apron.height})`}>
      <text class="bold centred end" font-size={label.size}>
        {label.text}
      </text>
      {range(1, PIPS).map((pip) => (
        <Token
          key={pip}
          first={side === 'red'}
          class={`pip ${pip <= energy ? 'paint' : ''}`}
          x={(1.2 * pip - 0.25) * em}
          y={0}
          size={(pip <= energy ? 1 : 0.6) * (pip === Math.min(energy, PIPS) ? 1 + 0.45 * swell : 1) * em}
        />
      ))}
    </g>
  );
}

/** One side's name, card and energy. */
function CornerSigns({ side, ...parts }: PartProps & { side: Side }) {
  const { ring, layout, pose } = parts;
  const { em, width, child } = layout;
  const { name, won, offence } = ring[side];
  const gesture = ring.exchange.turn?.[WHO[side]];
  const sign = side === 'red' ? 1 : -1;
  const inner = (won === undefined ? 0.6 : 3.2) * em;
  const line = legible(name, 1.45 * em, 0.86 * (width / 2 - inner));
  // Once a turn has been seen, the cards of the turn that a person has yet to choose lie face down.
  const isWaiting = ring.result === 'open' && pose.landed === 1;
  const text = offence ? t('cry-foul') : (gesture ?? '');
  const cardX = sign * clamp(child, 4 * em, width / 2 - 4 * em);
  return (
    <g class={side === 'red' ? 'first' : 'second'}>
      <g transform={`translate(${sign * Math.max(child, inner + 0.56 * line.width)} ${layout.names})`}>
        <text class="paint bold middle" font-size={line.size}>
          {line.text}
        </text>
      </g>
      <g class={offence && 'foul'}>
        <Card x={cardX} y={layout.cards} em={em} text={text} shown={text && !isWaiting ? pose.shown : 0} />
      </g>
      {isWaiting && gesture && (
        <text class="haloed middle" x={cardX} y={layout.apron.top - 0.45 * em} font-size={Math.max(12, 0.8 * em)}>
          {t('ring-last', { gesture })}
        </text>
      )}
      <Energy side={side} {...parts} />
    </g>
  );
}

/** The winner's figure goes up as the cheering begins. */
function Score({ ring, layout: { em, names }, pose: { cheered } }: PartProps) {
  const figure = (side: Side) => {
    const hasScored = ring.result === side && cheered > 0;
    const size = hasScored ? between(1.6, 1, during(cheered, 0, 0.4)) : 1;
    return (
      <text
        key={side}
        class={`bold centred ${side === 'blue' ? 'end' : ''} ${hasScored ? 'callout' : ''}`}
        x={(side === 'red' ? 0.55 : -0.55) * em}
        y={names}
        font-size={1.9 * em * size}
      >
        {(ring[side].won ?? 0) + Number(hasScored)}
      </text>
    );
  };
  return (
    <>
      {SIDES.map(figure)}
      <text class="bold middle" y={names - 0.15 * em} font-size={1.9 * em}>
        :
      </text>
    </>
  );
}

interface RingProps {
  ring: RingFrame;
  at: number;
  progress: ReadonlySignal<number>;
  isAudible: boolean;
}

function RingPicture({ ring, at, progress, isAudible, layout }: RingProps & { layout: RingLayout }) {
  const { exchange, result, blue, red } = ring;
  const { turn } = exchange;
  const isLast = isLastStep(ring);
  const isFoul = isLast && !turn;
  useCues(progress, ringCues(turn, isLast, result === 'drawn'), isAudible);
  const pose = ringPoseAt(turn || isFoul ? progress.value : 1, isLast);
  const heading = [ring.title, at > 0 && t('position-turn-open', { at })].filter(Boolean).join(' · ');
  const title = legible(heading, 0.85 * layout.em, 0.8 * layout.width);
  const acting = (side: Side) => {
    if (isFoul && pose.chanted < 1) return actingAt('IQ', 'safe', pose);
    if (!isFoul && pose.cheered === 0) return undefined;
    const part = result === side ? 'wins' : ring[side].offence ? 'fouls' : result === 'drawn' ? 'draws' : undefined;
    return part && closingAt(part, turn ? turn.clash.endsWith('kills') : false, pose.cheered);
  };
  const cry = result === 'drawn' && pose.cheered > 0 ? 'cry-draw' : turn && CRIES[turn.clash];
  const parts = { ring, layout, pose };
  const cheer = result === 'drawn' ? 0 : pose.cheered;
  const crowd = useMemo(() => <Crowd {...{ layout, cheer }} />, [layout.width, layout.height, cheer]);
  return (
    <>
      <g transform={`translate(${layout.width / 2})`}>
        <text class="quiet middle" y={layout.title} font-size={title.size}>
          {title.text}
        </text>
        {blue.won !== undefined && <Score {...parts} />}
        <Players
          {...{ turn, pose }}
          {...layout}
          appearances={{ ming: appearanceOf(blue), hong: appearanceOf(red) }}
          actings={{ ming: acting('blue'), hong: acting('red') }}
        />
        {SIDES.map((side) => (
          <CornerSigns key={side} side={side} {...parts} />
        ))}
        {(turn || isFoul) && <Callout {...{ cry, pose, layout }} />}
      </g>
      {crowd}
    </>
  );
}

export function RingStage(props: RingProps) {
  const { blue, red, exchange } = props.ring;
  const { ming: blueEnergy, hong: redEnergy } = exchange.after;
  return (
    <Drawing
      class="ring-stage night"
      label={t('ring-picture', { blue: blue.name, red: red.name, blueEnergy, redEnergy })}
      backdrop={(size) => <RingScenery {...ringLayout(size)} />}
    >
      {(size) => <RingPicture {...props} layout={ringLayout(size)} />}
    </Drawing>
  );
}
