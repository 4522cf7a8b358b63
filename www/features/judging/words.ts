// What the judge found, in words, whether it judged a program or an answer file.
import type { Finding, Judgement, Reason } from '../../core/core.ts';
import { explain, inWords, lookUp, t } from '../../ui/i18n/language.ts';
import { verdictName } from '../../ui/Verdict.tsx';

/** Mistakes that were made together, or readings that were taken together. */
export const namesOf = (family: 'mistake' | 'point', ids: string[]): string =>
  ids.map((id) => lookUp(`${family}-${id}`)).join(' + ');

export function reasonName(reason: Reason): string {
  switch (reason.kind) {
    case 'mistakes':
      return reason.value.map((ids) => namesOf('mistake', ids)).join(t('or'));
    case 'readings':
      return reason.value.map((ids) => namesOf('point', ids)).join(t('or'));
    case 'unexplained':
      return t('unexplained');
    case 'failure':
      return lookUp(`group-${reason.value}`);
    case 'topic':
      return t('group-topic', { topic: lookUp(`topic-${reason.value}`) });
    case 'test':
      return t('group-test', { test: reason.value });
    case 'unmarked':
      return verdictName(reason.value);
  }
}

/** What went wrong, with its line unless that line is only suspected. */
function whatHappened({ error, what, line, suspicion }: Finding): string {
  const cause = error ? explain(error) : inWords(what);
  return line && !suspicion ? t('at-line', { line, cause }) : cause;
}

export const suspicionOf = ({ line, suspicion }: Finding): string | undefined =>
  line && suspicion ? t('suspicion', { line, slip: inWords(suspicion) }) : undefined;

/** The first finding, for a table. */
export function briefOf({ findings: [finding], reason }: Judgement): string {
  if (!finding) return '';
  if (finding.wrongCase && reason) return reasonName(reason);
  const value = whatHappened(finding);
  return finding.probably ? t('labelled', { label: namesOf('mistake', [finding.probably]), value }) : value;
}

const LONGEST_QUOTED = 120;

/** One line of a program, to be quoted. */
export function quotedLine(text: string, line: number): string {
  const whole = text.split(/\r\n?|\n/)[line - 1]?.trim() ?? '';
  return whole.length > LONGEST_QUOTED ? `${whole.slice(0, LONGEST_QUOTED)}…` : whole;
}
