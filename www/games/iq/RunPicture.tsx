import type { Exchange } from '../../core/core.ts';
import type { Size } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { clamp } from '../../ui/numbers.ts';
import { legible, runLayout } from './layout.ts';
import { againstHong, type Look } from './looks.tsx';
import { Players } from './Players.tsx';
import type { Pose } from './pose.ts';
import { Schoolyard } from './Schoolyard.tsx';
import { Callout, Card } from './Signs.tsx';
import { Status } from './Status.tsx';
import { CRIES } from './words.ts';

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
        <Players
          turn={turn}
          pose={pose}
          appearances={againstHong(captions.opponent.look)}
          {...{ scale, floor, child }}
        />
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
        {turn && <Callout cry={CRIES[turn.clash]} pose={pose} layout={layout} />}
      </g>
    </>
  );
}
