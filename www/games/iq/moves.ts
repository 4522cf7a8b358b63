// What each move does to an IQ game.
import type { Gesture, Offer } from '../../core/core.ts';
import type { SceneChange } from '../../features/game/game.ts';
import { type IqPosition, open } from './model.ts';
import { type IqMove, type IqScene, isHabit, reset, withInput } from './scene.ts';

/** Whom a live game waits for. Of two people, Ming chooses first and then hands the screen over. */
export type Waiting = 'ming' | 'hand-over' | 'hong';

const canPay = (offers: Offer[], wanted: Gesture) =>
  offers.some(({ gesture, affordable }) => gesture === wanted && affordable);

export function waitingFor({ scene, model, at }: IqPosition): Waiting {
  if (scene.mingGestures === undefined) return 'hong';
  const { secret } = scene.display;
  // The rules may have changed since he chose.
  if (!secret || !canPay(model.handle.core.coming(at).mingOffers, secret.gesture)) return 'ming';
  return secret.isHandedOver ? 'hong' : 'hand-over';
}

function choose(position: IqPosition, gesture: Gesture): SceneChange<IqScene> | undefined {
  const { scene, model, at } = position;
  const { core } = model.handle;
  const { over, hongOffers, mingOffers } = core.coming(at);
  const waiting = waitingFor(position);
  // A watcher's key may add to the input, but a stray one must not replace what follows.
  if (over || model.ring || waiting === 'hand-over' || (!scene.isLive && at < model.length)) return undefined;
  if (!canPay(waiting === 'ming' ? mingOffers : hongOffers, gesture)) return undefined;
  if (waiting === 'ming') return { scene: { ...scene, display: { secret: { gesture, isHandedOver: false } } } };
  const { secret } = scene.display;
  const [input, mingGestures] = [core.gesturesUpTo(at) + gesture, secret && core.outputUpTo(at) + secret.gesture];
  return {
    scene: { ...scene, input, mingGestures, ring: undefined, isLive: true, display: {} },
    at: at + 1,
    motion: 'move',
  };
}

/** As much of the sample as the rules on screen allow. */
function sample(scene: IqScene): IqScene {
  const whole = withInput(reset(scene), undefined);
  return withInput(whole, open({ ...whole, rules: '', comparison: undefined }).inputFor?.(scene.rules));
}

export function update(position: IqPosition, move: IqMove): SceneChange<IqScene> | undefined {
  const { scene, model, at } = position;
  const replacesInput = !scene.isLive && scene.input !== undefined;
  switch (move.type) {
    case 'gesture':
      return choose(position, move.gesture);
    case 'handOver': {
      const { secret } = scene.display;
      return secret && { scene: { ...scene, display: { secret: { ...secret, isHandedOver: true } } } };
    }
    case 'newGame': {
      const solverSeed = move.opponent === 'solver' ? move.seed : undefined;
      const habit = isHabit(move.opponent) ? move.opponent : undefined;
      const mingGestures = move.opponent === 'human' ? '' : undefined;
      return {
        scene: { ...withInput(scene, ''), solverSeed, habit, mingGestures },
        at: 0,
        takesMoves: true,
        replacesInput,
      };
    }
    case 'takeOver':
      return {
        scene: { ...scene, input: model.handle.core.gesturesUpTo(at), isLive: true },
        at,
        takesMoves: true,
        replacesInput,
      };
    case 'sample':
      return { scene: sample(scene), at: 0, motion: 'play', replacesInput };
  }
}

/** A choice belongs to the turn for which it was made. */
export function afterStep(scene: IqScene): IqScene {
  return scene.display.secret ? { ...scene, display: {} } : scene;
}
