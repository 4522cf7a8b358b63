import type { Clash, Exchange } from '../../core/core.ts';
import type { Size } from '../../ui/Drawing.tsx';
import { type Label, t } from '../../ui/i18n/language.ts';
import { clamp } from '../../ui/numbers.ts';
import { between, during } from '../../ui/playback/easing.ts';
import { CARD, legible, type RunLayout, runLayout, SMALLEST_TEXT } from './layout.ts';
import type { Look } from './looks.tsx';
import { Players } from './Players.tsx';
import { beatOf, type Pose } from './pose.ts';
import { Schoolyard } from './Schoolyard.tsx';
import { Status } from './Status.tsx';

/** The words of one run. */
export interface Captions {
  /** Which run it is, or which turn is asked about. */
  title: string | undefined;
  /** Why Ming showed what he did. An empty string still reserves the bubble's space. */
  remark: string | undefined;
  /** Whether the run is a program's. Its energy is then hidden, since a program prints none and may miscount it. */
  isProgram: boolean;
  /** Who stands in Ming's place. */
  opponent: { name: string; look: Look };
}

/** A gesture's name on a card, which is face down until it is half `shown`. */
function Card({ x, y, em, text, shown }: { x: number; y: number; em: number; text: string; shown: number }) {
  const isUp = shown > 0.5;
  const [width, height] = [CARD.width * em, CARD.height * em];
  return (
    <g transform={`translate(${x} ${y}) scale(1 ${Math.abs(2 * shown - 1)})`}>
      <rect class={isUp ? 'sign' : 'paint'} x={-width / 2} y={-height / 2} {...{ width, height }} rx={0.4 * em} />
      <text class={`bold middle ${isUp ? 'paint' : 'reversed'}`} font-size={1.25 * em}>
        {isUp ? text : '?'}
      </text>
    </g>
  );
}

/** A speech bubble whose tail points to `speaker`, within `half` of the middle. */
function SpeechBubble({ words, speaker, half, em }: { words: string; speaker: number; half: number; em: number }) {
  const { text, size, width } = legible(words, em, 2 * half - 1.2 * em);
  const wide = width + 1.2 * em;
  const left = clamp(speaker - wide / 2, -half, half - wide);
  const tail = clamp(speaker, left + em, left + wide - em);
  return (
    <>
      <rect class="bubble" x={left} width={wide} height={1.7 * em} rx={0.6 * em} />
      <path
        class="paint"
        d={`M${tail - 0.35 * em} ${1.7 * em}h${0.7 * em}L${tail + clamp(speaker - tail, -em, em)} ${2.15 * em}z`}
      />
      <text class="middle" x={left + wide / 2} y={0.85 * em} font-size={size}>
        {text}
      </text>
    </>
  );
}

const CRIES: Record<Clash, Label | undefined> = {
  calm: undefined,
  cancel: 'cry-cancel',
  'ming-blocks': 'cry-block',
  'hong-blocks': 'cry-block',
  'ming-kills': 'cry-hit',
  'hong-kills': 'cry-hit',
};

/** Between the children's heads: the count, and then what came of the turn. */
function Callout({ clash, pose, layout: { scale, floor, child } }: { clash: Clash; pose: Pose; layout: RunLayout }) {
  const beat = beatOf(pose);
  const cry = pose.flown === 1 ? CRIES[clash] : undefined;
  const words = beat ? t('chant', { number: beat.number }) : cry && t(cry);
  const room = 2 * child - 66 * scale;
  if (!words || room < 5 * SMALLEST_TEXT) return null;
  const { text, size } = legible(words, Math.min((beat ? 26 : 14) * scale, room / (beat ? 3 : 4.5)), room);
  const pop = between(1.4, 1, during(beat ? beat.part : pose.held, 0, 0.4));
  return (
    <text class="callout haloed middle" transform={`translate(0 ${floor - 91 * scale}) scale(${pop})`} font-size={size}>
      {text}
    </text>
  );
}

interface RunPictureProps {
  exchange: Exchange;
  captions: Captions;
  pose: Pose;
  size: Size;
  /** Without a turn, the cards lie face down if there is one to come. */
  hasCards: boolean;
  hasScenery: boolean;
}

/** One run: the children, their energies and their cards. */
export function RunPicture({
  exchange: { turn, before, after },
  captions,
  pose,
  size,
  hasCards,
  hasScenery,
}: RunPictureProps) {
  const { width, height, em } = size;
  const title = captions.title === undefined ? undefined : legible(captions.title, 1.05 * em, 0.94 * width);
  const top = title ? 1.5 * em : 0;
  // On a very low stage the children need the remark's row more.
  const hasRemark = captions.remark !== undefined && height - top > 6 * em;
  const layout = runLayout({ ...size, height: height - top }, hasRemark);
  const { scale, floor, child, status, card, remark } = layout;
  const energies = pose.flown < 1 ? before : after;
  return (
    <>
      {hasScenery && <Schoolyard {...{ width, height, scale }} floor={top + floor} />}
      <g transform={`translate(${width / 2} ${top})`}>
        {title && (
          <text class="bold middle" y={-0.5 * em} font-size={title.size}>
            {title.text}
          </text>
        )}
        {hasRemark && captions.remark && (
          <g class="second" transform={`translate(0 ${remark.y})`} opacity={turn ? pose.shown : 1}>
            <SpeechBubble words={captions.remark} speaker={-child} half={remark.x} em={em} />
          </g>
        )}
        <Players turn={turn} pose={pose} look={captions.opponent.look} {...{ scale, floor, child }} />
        {(['ming', 'hong'] as const).map((who) => {
          const isHong = who === 'hong';
          return (
            <g key={who} class={isHong ? 'first' : 'second'}>
              <g transform={`translate(${isHong ? status.x - status.width : -status.x} ${status.y})`}>
                <Status
                  isHong={isHong}
                  name={isHong ? t('hong') : captions.opponent.name}
                  energy={captions.isProgram ? undefined : energies[who]}
                  swell={after[who] > before[who] ? Math.sin(Math.PI * (0.4 * pose.held + 0.6 * pose.landed)) : 0}
                  width={status.width}
                  em={em}
                />
              </g>
              {(turn || hasCards) && (
                <Card
                  x={isHong ? card.x : -card.x}
                  y={card.y}
                  em={em}
                  text={turn?.[who] ?? ''}
                  shown={turn ? pose.shown : 0}
                />
              )}
            </g>
          );
        })}
        {turn && <Callout clash={turn.clash} pose={pose} layout={layout} />}
      </g>
    </>
  );
}
