import { useRef } from 'preact/hooks';
import type { DuelMoment, Step } from '../../core/core.ts';
import { Drawing, type Size } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';
import { during, eased } from '../../ui/playback/easing.ts';
import { useCues } from '../../ui/sound/sound.ts';
import { LifeBar, RunCaption } from './Captions.tsx';
import { needsCamera, type Shot, shotBetween, shotOf } from './camera.ts';
import { cuesOf } from './cues.ts';
import { Scenery } from './scenery/Scenery.tsx';
import { Walls } from './Walls.tsx';
import './stage.css';
import { Floor } from './Floor.tsx';
import type { DuelFrame, DuelView } from './frame.ts';
import { askedAbout, forBoth, isAboutMoving, SIDES } from './heroes.ts';
import { Lane } from './Lane.tsx';
import { bandsOf, layOut, type Parts } from './layout.ts';
import { Minimap } from './Minimap.tsx';
import { poseAt, standing } from './pose.ts';
import { type Showing, shownAt } from './timing.ts';
import { trackOf } from './track.ts';
import { type Drag, useDrag } from './useDrag.ts';

/** Cells drawn beyond each wall, for a program's hero to land on. */
const OUTSIDE = 2;

function wholeOf({ cells, comparesProgram }: DuelFrame): Shot {
  const outside = comparesProgram ? OUTSIDE : 0;
  return { first: 1 - outside, last: cells + outside };
}

function partsOf({ frame, place, question }: DuelView, { width }: Size): Parts {
  const isCard = place === 'card';
  return {
    lanes: frame.compared ? 2 : 1,
    bars: !frame.compared && !isCard && (place === 'play' || !isAboutMoving(question?.ask)),
    map: !isCard && needsCamera(wholeOf(frame), width),
  };
}

/** The camera has arrived before a fight or a bounce gets going. A game begins with the whole corridor. */
function cameraAt({ frame, place, progress }: DuelView): Shot {
  const whole = wholeOf(frame);
  const shot = (moment: DuelMoment) => (moment.step.number === 0 && place === 'play' ? whole : shotOf(moment, whole));
  const isEvent = frame.step.fight || frame.step.highlight.kind === 'bounce';
  return shotBetween(shot(frame.previous), shot(frame), eased(during(progress.value, 0, isEvent ? 0.3 : 0.7)));
}

/** A question starts from where the heroes stand, with no trace of how they came there. */
function showingOf({ frame, place, question }: DuelView, step: Step, unfinished: Step | undefined): Showing {
  return { step: question?.isOpen && place !== 'play' ? standing(step.after) : step, held: frame.held, unfinished };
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
  const { compared, cells } = frame;
  const [whole, parts] = [wholeOf(frame), partsOf(view, size)];
  const shot = !drag.cells && needsCamera(whole, size.width) ? cameraAt(view) : whole;
  const layout = layOut(size, bandsOf(size, parts), shot, cells);
  const lane = { layout, whole, focus: askedAbout(question?.ask) };
  const shown = (step: Step, before: Step | undefined) => shownAt(showingOf(view, step, before), view.progress.value);
  const dragged = drag.cells;
  const main = dragged
    ? {
        step: standing(
          forBoth((side) => ({ ...frame.case.heroes[side], cell: dragged[side], facing: 1, alive: true })),
        ),
        progress: 1,
      }
    : shown(frame.step, unfinished?.step);
  const onGrab = place === 'play' ? drag.grab(trackOf(cells, whole, size.width)) : undefined;
  return (
    <>
      {parts.bars && SIDES.map((side) => <LifeBar key={side} frame={frame} side={side} size={size} {...main} />)}
      <Lane {...lane} isMain={place !== 'card'} onGrab={onGrab} {...main} />
      {compared && rules.names && (
        <>
          <RunCaption name={rules.names[0]} lives={frame.printed} size={size} />
          <g transform={`translate(0 ${layout.laneHeight})`}>
            {compared.source === 'missing' ? (
              <>
                <Walls layout={layout} />
                <Floor layout={layout} />
              </>
            ) : (
              <Lane {...lane} {...shown(compared.step, unfinished?.compared?.step)} />
            )}
            <RunCaption name={rules.names[1]} lives={comparedLives(frame)} size={size} />
          </g>
        </>
      )}
      {parts.map && (
        <Minimap
          layout={layout}
          mapTop={parts.lanes * layout.laneHeight}
          poses={poseAt(main.step, main.progress, cells)}
        />
      )}
    </>
  );
}

/** Each lane has a landscape of its own. */
function Backdrop({ view, size }: { view: DuelView; size: Size }) {
  const parts = partsOf(view, size);
  const { laneHeight, top, horizon, floor } = bandsOf(size, parts);
  return (
    <>
      {range(0, parts.lanes - 1).map((lane) => (
        <g key={lane} transform={`translate(0 ${lane * laneHeight})`}>
          <Scenery
            width={size.width}
            height={laneHeight}
            top={top}
            horizon={horizon}
            floor={floor}
            isCalm={parts.lanes === 2 || laneHeight < 9 * size.em}
          />
        </g>
      ))}
    </>
  );
}

export function Stage(view: DuelView) {
  const { step, held } = view.frame;
  const [drag, unfinished] = [useDrag(view), useUnfinished(view.frame)];
  const [x, z] = step.after;
  const fightCell = held ? step.fight?.cell : undefined;
  const figures = { xCell: fightCell ?? x.cell, xLife: x.life, zCell: fightCell ?? z.cell, zLife: z.life };
  const { place } = drag;
  const isPaper = view.place === 'paper';
  useCues(view.progress, cuesOf(showingOf(view, step, unfinished?.step)), !isPaper && view.place !== 'card');
  return (
    <Drawing
      class="duel-stage"
      label={t('duel-picture', figures)}
      onPoint={place && ((x, _, size) => place(trackOf(view.frame.cells, wholeOf(view.frame), size.width).cellAt(x)))}
      backdrop={isPaper ? undefined : (size) => <Backdrop view={view} size={size} />}
    >
      {(size) => <Picture view={view} size={size} drag={drag} unfinished={unfinished} />}
    </Drawing>
  );
}
