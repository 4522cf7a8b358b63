// The tournament on the projector, by clicker.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { NEXT, PREVIOUS, useShortcuts } from '../../ui/keys.ts';
import { DRUM_ROLL_MS, playSound, type Sound } from '../../ui/sound/sound.ts';
import type { Contest } from './contest.ts';
import { SlideView } from './SlideView.tsx';
import { back, forward, hasDrumRoll, hasGame, opened, type Place, type Slide, slidesOf } from './slides.ts';
import './show.css';
import './tableSlides.css';
import './knockoutSlides.css';
import './findingSlides.css';
import './screens.css';
import './motion.css';

/** How long a game's result stands while the final runs on. */
const GLANCE_MS = 450;

/** What is heard as a slide comes, unless it has a drum roll. A game makes its own sounds. */
const SOUNDS: Partial<Record<Slide['kind'], Sound>> = {
  batch: 'wave',
  top: 'show',
  bracket: 'step',
  versus: 'gong',
  result: 'win',
  lesson: 'gong',
};

function soundOf(slide: Slide, isSettled: boolean): Sound | undefined {
  if (!hasDrumRoll(slide)) return SOUNDS[slide.kind];
  if (!isSettled) return 'roll';
  return slide.kind === 'champion' ? 'fanfare' : 'gong';
}

/** Slides of one sort keep their elements, so that only what is new moves. */
const keyOf = ({ kind }: Slide, at: number) => (kind === 'top' || kind === 'final' ? kind : at);

interface ShowProps {
  contest: Contest;
  /** The index of the slide to open on. */
  start: number;
  onMove(at: number): void;
  onEnd(): void;
  /** They end its bar of controls. */
  children?: ComponentChildren;
}

export function Show({ contest, start, onMove, onEnd, children }: ShowProps) {
  const slides = useMemo(() => slidesOf(contest), [contest.tournament, contest.challenge]);
  const [place, setPlace] = useState<Place>(() => opened(slides, start));
  const [wantsToRunOn, setWantsToRunOn] = useState(false);
  const { at, isSettled, isRevisited } = place;
  const slide = slides[at] ?? { kind: 'lesson' };
  // The final's last game is always played in full.
  const canRunOn = slides[at + 1]?.kind === 'final';
  const isRunningOn = canRunOn && (wantsToRunOn || (slide.kind === 'final' && slide.isRepeat && !isRevisited));
  const settle = () => setPlace((now) => (now.at === at ? { ...now, isSettled: true } : now));
  const advance = () => {
    const next = forward(slides, place);
    if (next) setPlace(next);
    else onEnd();
  };
  const press = (move: () => void) => () => {
    setWantsToRunOn(false);
    move();
  };
  const [goOn, goBack] = [press(advance), press(() => setPlace(back(place)))];
  const toggleRunOn = () => setWantsToRunOn(canRunOn && !wantsToRunOn);

  useShortcuts([
    { keys: [...NEXT, 'ArrowDown', ' '], label: 'lesson-next', run: goOn },
    { keys: [...PREVIOUS, 'ArrowUp'], label: 'lesson-back', run: goBack },
    // A clicker's third button sends a full stop or B.
    { keys: ['R', '.', 'B'], label: 'show-run-on-key', run: toggleRunOn },
  ]);
  useLayoutEffect(() => void onMove(at), [at]);
  useLayoutEffect(() => {
    const sound = soundOf(slide, isSettled);
    if (sound && !isRevisited) playSound(sound);
  }, [at, isSettled]);
  useLayoutEffect(() => {
    const isRolling = !isSettled && hasDrumRoll(slide);
    if (!isRolling && !(isRunningOn && isSettled)) return;
    const timer = isRolling ? setTimeout(settle, DRUM_ROLL_MS) : setTimeout(advance, GLANCE_MS);
    return () => clearTimeout(timer);
  }, [at, isSettled, isRunningOn]);

  return (
    <section class="show night" aria-label={t('show-label')} data-testid="show" data-slide={slide.kind}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: a tap is a shortcut for Next. */}
      <div class="show-screen" aria-live={hasGame(slide) ? 'off' : 'polite'} onClick={goOn}>
        <div>
          <div key={keyOf(slide, at)} class={`show-slide ${slide.kind}-slide ${isRevisited ? 'revisited' : ''}`}>
            <SlideView {...{ contest, slide, isSettled }} isHurried={isRunningOn} onSettled={settle} />
          </div>
        </div>
      </div>
      <div class="show-bar">
        <IconButton icon="back" label={t('lesson-back')} disabled={at === 0} onClick={goBack} />
        <Button repeats icon="forward" label={t(at < slides.length - 1 ? 'lesson-next' : 'show-end')} onClick={goOn} />
        {canRunOn && <Button icon="fold" label={t('show-run-on')} pressed={wantsToRunOn} onClick={toggleRunOn} />}
        <progress value={at} max={slides.length - 1} aria-label={t('show-label')} />
        {children}
      </div>
    </section>
  );
}
