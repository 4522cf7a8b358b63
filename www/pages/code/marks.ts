// What the judge found, at its lines in the editor.
import { faultInWords } from '../../features/stepping/fault.ts';
import { inWords } from '../../ui/i18n/language.ts';
import type { Mark } from './editor/marks.ts';
import { isSame, type Submission } from './judgeClient.ts';
import { type CodeState, challengeOf, sourceOf } from './state.ts';

function marksIn({ progress, judgement, customRun }: Submission): Mark[] {
  if (progress) return [];
  if (!judgement && customRun?.fault?.line)
    return [{ line: customRun.fault.line, text: faultInWords(customRun.fault), fails: true }];
  return (judgement?.findings ?? []).flatMap(({ line, suspicion, what, fails }) =>
    line ? { line, text: inWords(suspicion ?? what), fails } : [],
  );
}

/** Undefined once the program has been edited since it was judged. */
export function marksOf(state: CodeState): Mark[] | undefined {
  const { judgeClient, tab } = state;
  const ofTests = challengeOf(state) === 'harder' ? judgeClient.ofHarder : judgeClient.ofTests;
  const submission = (tab === 'own' ? judgeClient.ofInput : ofTests).value;
  if (!submission) return [];
  return isSame(submission.source, sourceOf(state)) ? marksIn(submission) : undefined;
}
