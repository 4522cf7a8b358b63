import type { Page } from '../../app/session/page.ts';
import { plainPage } from '../../features/play/plainPage.ts';
import { type Problem, parseRules } from '../../features/statement/problem.ts';
import { ProblemView } from './ProblemView.tsx';
import '../../features/statement/problem.css';

/** Its state is the teacher's rules. */
export function problemPage(problem: Problem): Page<string, never> {
  return {
    ...plainPage<string>([problem]),
    open: (params) => parseRules(problem, params),
    print: (rules) => (rules ? { rules } : {}),
    View: ({ state, send }) => <ProblemView problem={problem} rules={state} send={send} />,
  };
}
