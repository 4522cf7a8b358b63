// What an audience is shown and told of a game in the ring.
import type { Exchange, Turn } from '../../core/core.ts';
import { inSequence, t } from '../../ui/i18n/language.ts';
import type { IqPosition } from './model.ts';
import { type Corner, type Ring, SIDES } from './ringScene.ts';

/** The result and the fouls are given only at the last step. */
export interface RingFrame extends Omit<Ring, 'result'> {
  result: Ring['result'] | undefined;
  exchange: Exchange;
}

export function ringFrame({ model, at }: IqPosition, ring: Ring): RingFrame {
  const [exchange] = model.handle.core.exchanges(at) as [Exchange];
  if (at === model.length) return { ...ring, exchange };
  const [blue, red] = SIDES.map((side) => ({ ...ring[side], offence: undefined, unpaid: undefined })) as [
    Corner,
    Corner,
  ];
  return { title: ring.title, blue, red, result: undefined, exchange };
}

function turnInWords({ blue, red }: RingFrame, { clash, ming, hong }: Turn): string {
  if (clash === 'calm') return t('ring-calm', { blue: blue.name, red: red.name, blueGesture: ming, redGesture: hong });
  if (clash === 'cancel') return t('ring-cancel', { gesture: ming });
  const deed = clash.startsWith('ming')
    ? { name: blue.name, other: red.name, gesture: ming, answer: hong }
    : { name: red.name, other: blue.name, gesture: hong, answer: ming };
  return t(clash.endsWith('kills') ? 'ring-kills' : 'ring-blocks', deed);
}

function foulInWords({ name, offence, unpaid = '' }: Corner): string | undefined {
  if (offence === 'not-judged') return t('ring-not-run', { name });
  return offence && t('ring-foul', { name, how: offence, gesture: unpaid });
}

export function ringSentence(frame: RingFrame): string {
  const { blue, red, result, exchange } = frame;
  const { turn, after } = exchange;
  if (turn) return result === 'drawn' ? t('ring-played-out', { turns: after.turns }) : turnInWords(frame, turn);
  if (!result || result === 'open') return t('ring-start', { blue: blue.name, red: red.name });
  const outcome = result === 'drawn' ? t('ring-drawn') : t('ring-wins', { name: frame[result].name });
  return inSequence([foulInWords(blue), foulInWords(red), outcome]);
}
