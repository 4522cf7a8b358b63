// What the picture says in words. They are worked out once a step, not once a frame.
import type { Exchange, Turn } from '../../core/core.ts';
import { settingOf } from '../../features/game/rules.ts';
import { lookUp, t } from '../../ui/i18n/language.ts';
import type { IqView } from './frame.ts';
import type { Captions } from './RunPicture.tsx';
import { isHabit } from './scene.ts';
import { habitRule, lookOf, opponentName, ruleWording } from './words.ts';

/** A screen reader hears no more of the uncut input than this. */
const SPOKEN = 40;

/** While a class is still answering, the stage explains nothing. */
const isAsking = ({ place, question }: IqView) => place === 'paper' || !!question?.isOpen;

const comparesProgram = ({ rules }: IqView) => rules.comparison?.log !== undefined;

function remarkOn(view: IqView, turn: Turn | undefined, isSecond: boolean): string {
  const { frame, rules, at } = view;
  const isProgram = isSecond && comparesProgram(view);
  if (!turn) return at === 0 ? '' : t(isProgram ? 'run-silent' : 'run-over');
  // We cannot know which rule a program or a person followed.
  if (isProgram || frame.opponent === 'human') return '';
  if (isHabit(frame.opponent) && !isSecond) return habitRule(frame.opponent, turn.rule);
  if (frame.opponent === 'solver' && !isSecond) return t('because-mix');
  const link = isSecond ? (rules.comparison?.rules ?? '') : rules.link;
  return turn.rule
    ? t('rule-used', { rule: turn.rule, when: ruleWording({ ...rules, link }, String(turn.rule)) })
    : t('because-none');
}

export function captionsOf(view: IqView): Captions[] {
  const { frame, rules, at, place } = view;
  const { opponent } = frame;
  const isAlone = frame.runs.length === 1;
  // In a lesson, the brief beside the stage lights the rule.
  const hasRemark = isAlone
    ? place === 'play' && frame.opponent !== 'human' && !(view.level && frame.isLive)
    : !isAsking(view);
  const heading = frame.isWaiting ? t('turn-next', { turn: at + 1 }) : t('position-turn-open', { at });
  return frame.runs.map(({ turn }, i) => ({
    title: rules.names?.[i] ?? (place === 'play' ? undefined : heading),
    remark: hasRemark ? remarkOn(view, turn, i > 0) : undefined,
    isProgram: i > 0 && comparesProgram(view),
    opponent: { name: opponentName(opponent), look: lookOf(opponent) },
  }));
}

export function cutCaption(view: IqView): string | undefined {
  if (isAsking(view) || view.level) return undefined;
  const piece = view.frame.tape?.pieces.at(-1);
  return piece ? t('tape-cut', { letter: piece.charAt(0), count: piece.length }) : t('tape-start');
}

/** Why someone could show what they could not pay for. */
export function debtNote(view: IqView): string | undefined {
  const { frame, rules, place } = view;
  const [{ turn, after }] = frame.runs;
  if (!turn || isAsking(view)) return undefined;
  const isMing = turn.overspent[0] || after.ming < 0;
  if (!isMing && !turn.overspent[1]) return undefined;
  const byRules = isMing && frame.opponent === 'ming';
  const note = t('debt', {
    who: byRules ? t('debt-ming') : t('debt-input', { player: t(isMing ? 'ming' : 'hong') }),
    result: t(settingOf(rules, 'overspend').value === 'floor' ? 'debt-floor' : 'debt-negative'),
  });
  return frame.isLive && place === 'play' ? t('debt-you', { note }) : note;
}

/** The whole picture, for someone who cannot see it. */
export function describe({ frame: { runs, tape } }: IqView, captions: Captions[]): string {
  const state = ({ turn, after }: Exchange) => {
    const energies = { mingEnergy: after.ming, hongEnergy: after.hong };
    return lookUp(turn ? 'iq-picture-turn' : 'iq-picture', { ...turn, ...energies });
  };
  return [
    ...runs.flatMap((run, i) => [captions[i]?.title, state(run), captions[i]?.remark]),
    tape &&
      t('tape-spoken', {
        pieces: tape.pieces.slice(-3).join(' '),
        index: tape.index,
        rest: tape.rest.slice(0, SPOKEN),
      }),
  ]
    .filter(Boolean)
    .join('\n');
}
