// Under the picture: watching or playing, what beats what, and the gestures to choose from.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Gesture, Offer } from '../../core/core.ts';
import type { GameRules } from '../../features/game/rules.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Translatable } from '../../ui/Text.tsx';
import { SPARK } from './Effect.tsx';
import type { IqView } from './frame.ts';
import { GESTURES, newGame } from './scene.ts';
import { energyChange, kinds, prompt } from './words.ts';

/** Icons that match how each kind of gesture looks in the picture. */
const SIGNS = { IQ: SPARK, ATTACK: 'M-12 0h24m-9-8l9 8-9 8', DEFEND: 'M-7-9q8 9 0 18M1-12q11 12 0 24' };

function Modes({ frame: { isLive, isSample, opponent }, play }: IqView) {
  const start = (against: 'ming' | 'human') => ({
    pressed: isLive && opponent === against,
    onClick: () => play(newGame(against)),
  });
  return (
    <fieldset class="modes" aria-label={t('modes')}>
      <Button icon="play" label={t('watch-sample')} pressed={isSample} onClick={() => play({ type: 'sample' })} />
      <Button label={t('against-ming')} {...start('ming')} />
      <Button label={t('two-players')} {...start('human')} />
    </fieldset>
  );
}

interface KindsProps {
  rules: GameRules;
  offers: Offer[];
  isOff: boolean;
  onChoose: ((gesture: Gesture) => void) | undefined;
}

/** Three short lines on what beats what. Where one is to be chosen, their gestures are the buttons. */
export function GestureKinds({ rules, offers, isOff, onChoose }: KindsProps) {
  const button = ({ gesture, cost, affordable }: Offer) => (
    <button
      key={gesture}
      type="button"
      aria-disabled={isOff || !affordable}
      aria-keyshortcuts={String(GESTURES.indexOf(gesture) + 1)}
      onClick={() => onChoose?.(gesture)}
    >
      {gesture} <small>{cost ? energyChange(cost) : t('cost-free')}</small>
    </button>
  );
  return kinds(rules, offers).map(({ kind, members, names, costs, effect }) => (
    <div key={kind} class={`kind kind-${kind.toLowerCase()}`}>
      {onChoose ? (
        <div>{members.map(button)}</div>
      ) : (
        <div>
          <b>{names}</b>{' '}
          <span class="soft">
            <Translatable text={costs} />
          </span>
        </div>
      )}
      <p>
        <svg class="icon" viewBox="-14 -14 28 28" aria-hidden="true">
          <path class={kind === 'IQ' ? 'clash' : undefined} d={SIGNS[kind]} />
        </svg>{' '}
        <Translatable text={effect} />
      </p>
    </div>
  ));
}

/** This cover takes the focus and the pointer away from the button that Ming pressed, before Hong looks. */
function HandOver({ play }: IqView) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <div ref={box} class="hand-over">
      <Button primary label={t('hand-over')} onClick={() => play({ type: 'handOver' })} />
    </div>
  );
}

/** What beats what, with the buttons of whoever is choosing. */
export function Hand(view: IqView) {
  const { frame, rules, level, replying, play } = view;
  const { isLive, waiting, offers, over } = frame;
  const onChoose = isLive ? (gesture: Gesture) => replying || play({ type: 'gesture', gesture }) : undefined;
  const isHandingOver = waiting === 'hand-over';
  return (
    <div
      class={`gestures ${isLive ? 'hand' : ''} ${waiting === 'hong' ? 'first' : 'second'} ${isHandingOver ? 'covered' : ''}`}
      tabIndex={-1}
    >
      {/* Each chooser gets fresh buttons, so that no focus ring or pressed look is left on a choice. */}
      <GestureKinds key={waiting} {...{ rules, offers, onChoose }} isOff={over || !!level?.outcome || replying} />
      {isHandingOver && <HandOver {...view} />}
    </div>
  );
}

export function Controls(view: IqView) {
  const { frame, at, play } = view;
  const { isLive, over, opponent, runs } = frame;
  return (
    <div class="iq-controls">
      <div class="prompt-row">
        <div class="prompt">
          <p role="status" class={isLive ? 'live' : undefined}>
            <Translatable text={prompt(frame)} />
          </p>
          {isLive && at > 0 && <Button primary={over} label={t('new-game')} onClick={() => play(newGame(opponent))} />}
          {!isLive && at > 0 && !over && <Button label={t('take-over')} onClick={() => play({ type: 'takeOver' })} />}
        </div>
        <Modes {...view} />
      </div>
      {(isLive || runs.length === 1) && <Hand {...view} />}
    </div>
  );
}
