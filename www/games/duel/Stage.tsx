import { useRef } from 'preact/hooks';
import type { DuelMoment, Step } from '../../core/core.ts';
import { Drawing, type Size } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { during, eased } from '../../ui/playback/easing.ts';
import { LifeBar, RunCaption } from './Captions.tsx';
import { type Corridor, shotBetween, shotOf, wideShot } from './camera.ts';
import { Floor } from './Floor.tsx';
import type { DuelFrame, DuelView } from './frame.ts';
import { askedAbout, forBoth, isAboutMoving, SIDES } from './heroes.ts';
import { Lane } from './Lane.tsx';
import { layOut } from './layout.ts';
import { Minimap } from './Minimap.tsx';
import { poseAt, standing } from './pose.ts';
import { shownAt } from './timing.ts';
import { trackOf } from './track.ts';
import { type Drag, useDrag } from './useDrag.ts';

/** Cells drawn beyond each wall, for a program's hero to land on. */
const OUTSIDE = 2;

function corridorOf({ frame: { cells, strides, comparesProgram }, question, place }: DuelView, size: Size): Corridor {
  const outside = comparesProgram ? OUTSIDE : 0;
  const close = size.width < 38 * size.em || place !== 'play' ? 7 : 9;
  return { min: 1 - outside, max: cells + outside, cells, strides, close, focus: askedAbout(question?.ask) };
}

/** The camera has arrived before a fight or a bounce gets going. A game begins with the whole corridor. */
function cameraAt({ frame, place, progress }: DuelView, corridor: Corridor) {
  const shot = (moment: DuelMoment) =>
    moment.step.number === 0 && place === 'play' ? wideShot(corridor) : shotOf(moment, corridor);
  const isEvent = frame.step.fight || frame.step.highlight.kind === 'bounce';
  return shotBetween(shot(frame.previous), shot(frame), eased(during(progress.value, 0, isEvent ? 0.3 : 1)));
}

/** The previous step, if the picture paused at its fight and so has yet to show its move. */
function useUnfinished({ step: { number }, previous, held }: DuelFrame): DuelMoment | undefined {
  const drawn = useRef({ number, held, owes: false });
  const last = drawn.current;
  drawn.current = { number, held, owes: last.number === number ? last.owes : last.held && last.number === number - 1 };
  return drawn.current.owes ? previous : undefined;
}

function comparedLives({ compared, comparesProgram, comparedEnded }: DuelFrame): [number, number] | string {
  if (comparesProgram && compared?.source === 'missing') return t('program-silent');
  return comparedEnded || !compared ? t('run-ended') : compared.printed;
}

interface PictureProps {
  view: DuelView;
  size: Size;
  drag: Drag;
  unfinished: DuelMoment | undefined;
}

function Picture({ view, size, drag, unfinished }: PictureProps) {
  const { frame, place, question, rules } = view;
  const { compared, cells, held } = frame;
  const corridor = corridorOf(view, size);
  const isCard = place === 'card';
  const bars = !compared && !isCard && (place === 'play' || !isAboutMoving(question?.ask));
  const shot = drag.cells ? wideShot(corridor) : cameraAt(view, corridor);
  const layout = layOut(size, shot, { cells, lanes: compared ? 2 : 1, bars, map: !isCard });
  // A question starts from where the heroes stand, with no trace of how they came there.
  const shown = (step: Step, before: Step | undefined) =>
    shownAt(
      { step: question?.isOpen && place !== 'play' ? standing(step.after) : step, held, unfinished: before },
      view.progress.value,
    );
  const dragged = drag.cells;
  const main = dragged
    ? {
        step: standing(
          forBoth((side) => ({ ...frame.case.heroes[side], cell: dragged[side], facing: 1, alive: true })),
        ),
        progress: 1,
      }
    : shown(frame.step, unfinished?.step);
  const onGrab = place === 'play' ? drag.grab(trackOf(cells, wideShot(corridor), size.width)) : undefined;
  return (
    <>
      {bars && SIDES.map((side) => <LifeBar key={side} frame={frame} side={side} size={size} {...main} />)}
      <Lane layout={layout} corridor={corridor} isMain={!isCard} onGrab={onGrab} {...main} />
      {compared && rules.names && (
        <>
          <RunCaption name={rules.names[0]} lives={frame.printed} size={size} />
          <g transform={`translate(0 ${layout.laneHeight})`}>
            {compared.source === 'missing' ? (
              <Floor layout={layout} lit={undefined} />
            ) : (
              <Lane layout={layout} corridor={corridor} {...shown(compared.step, unfinished?.compared?.step)} />
            )}
            <RunCaption name={rules.names[1]} lives={comparedLives(frame)} size={size} />
          </g>
        </>
      )}
      {!isCard && <Minimap layout={layout} width={size.width} poses={poseAt(main.step, main.progress, cells)} />}
    </>
  );
}

export function Stage(view: DuelView) {
  const { step, held } = view.frame;
  const [drag, unfinished] = [useDrag(view), useUnfinished(view.frame)];
  const [x, z] = step.after;
  const fightCell = held ? step.fight?.cell : undefined;
  const figures = { xCell: fightCell ?? x.cell, xLife: x.life, zCell: fightCell ?? z.cell, zLife: z.life };
  return (
    <Drawing class="duel-stage" label={t('duel-picture', figures)}>
      {(size) => <Picture view={view} size={size} drag={drag} unfinished={unfinished} />}
    </Drawing>
  );
}
