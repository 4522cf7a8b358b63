// Why a bot lost, in words.
import { arenaInfo, type Diagnostic, type Foul, type Weakness } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';
import { faultInWords, hintInWords } from '../stepping/fault.ts';

export function foulCauseInWords({ cause }: Foul): string {
  const { callMs, matchMs, memoryMib } = arenaInfo().limits;
  switch (cause.kind) {
    case 'unaffordable':
      return t('foul-unaffordable', cause);
    case 'not-a-gesture':
      return cause.text.toLowerCase() === 'none' ? t('foul-no-gesture') : t('foul-not-a-gesture', cause);
    case 'not-built':
      return t('foul-not-built', { cause: faultInWords(cause.error) });
    case 'stopped':
      if (cause.end === 'time-limit') return t('foul-time-limit', { callMs, matchMs });
      if (cause.end === 'memory-limit') return t('foul-memory-limit', { memoryMib });
      if (cause.end === 'output-limit') return t('foul-output-limit');
      if (cause.end === 'exited' || !cause.fault) return t('foul-exited');
      return t(`foul-${cause.end}`, { cause: faultInWords(cause.fault) });
  }
}

/** The cause, after its line if it has one. It needs the sentences of the pack `runner`. */
export function foulInWords(foul: Foul): string {
  const cause = foulCauseInWords(foul);
  return foul.line ? t('foul-at-line', { line: foul.line, cause }) : cause;
}

/** What to do about a fault. The usual hints of these few are for a program that reads and prints. */
export function botHintInWords(fault: Diagnostic): string {
  const { code, text, toolOutput } = fault;
  if (code === 'end-of-input') return t('bot-hint-input');
  if (code === 'no-return') return t('bot-hint-no-return');
  if (code === 'exception' && text === 'NameError') return t('bot-hint-name', { error: toolOutput });
  if (code === 'exception' && ['TypeError', 'ValueError', 'KeyError'].includes(text))
    return t('bot-hint-values', { error: toolOutput });
  return /const char ?[[*]/.test(toolOutput) ? t('bot-gesture-in-c') : hintInWords(fault);
}

/** `name` is whose habit it is. Without one, it is the reader's. */
export function weaknessInWords(weakness: Weakness, opponent: string, name?: string): string {
  const { mine, theirs, gesture, times, chances, answer, cost, better, callsForMix } = weakness;
  const often = times === chances ? (times > 1 ? 'always' : 'once') : 'sometimes';
  const habit = { mine, theirs, gesture, times, chances, often };
  const parts = {
    habit: name === undefined ? t('weakness-yours', habit) : t('weakness-theirs', { ...habit, name }),
    cost: t(`weakness-${cost}`, { opponent, answer }),
    advice: name === undefined ? t(callsForMix ? 'weakness-mix-in' : 'weakness-try', { better }) : '',
  };
  return t('weakness', parts).trim();
}
