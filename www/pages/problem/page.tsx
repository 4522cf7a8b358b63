import { parseFlag, printFlag } from '../../app/links/params.ts';
import type { RulesIntent } from '../../app/session/intents.ts';
import type { Page } from '../../app/session/page.ts';
import { plainPage } from '../../features/play/plainPage.ts';
import { hasPlay, type Problem } from '../../features/statement/problem.ts';
import { parseTask, printTask, readInput, underRules } from '../../features/statement/task.ts';
import { ProblemView, type Reading } from './ProblemView.tsx';
import '../../features/statement/problem.css';

export function problemPage(problem: Problem): Page<Reading, RulesIntent> {
  return {
    ...plainPage<Reading>(hasPlay(problem) ? [problem] : []),
    open(params) {
      const task = parseTask(params, problem);
      readInput(task);
      return { task, isSheet: parseFlag(params, 'sheet') || !!task.problem.own };
    },
    print: ({ task, isSheet }) => ({ ...printTask(task), sheet: printFlag(isSheet && !task.problem.own) }),
    update: (state, intent) =>
      intent.type === 'rules'
        ? { state: { ...state, task: underRules(state.task, intent.link) }, kind: 'edit' }
        : undefined,
    View: ProblemView,
  };
}
