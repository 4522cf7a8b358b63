import type { Page } from '../../app/session/page.ts';
import type { Problem } from '../../features/statement/problem.ts';
import { Stepper } from '../../features/stepping/stepper.ts';
import { Code } from './Code.tsx';
import { receive } from './files.ts';
import { JudgeClient } from './judgeClient.ts';
import { LessonStep } from './LessonStep.tsx';
import { type CodeIntent, type CodeState, openCode, printCode, updateCode } from './state.ts';
import { sharedProgram } from './writing/state.ts';
import '../../features/statement/problem.css';
import '../../features/judging/coding.css';
import '../../features/judging/answerReport.css';
import '../../features/stepping/stepView.css';
import './code.css';

export function codePage(problem: Problem): Page<CodeState, CodeIntent> {
  const workspace = { judgeClient: new JudgeClient(), stepper: new Stepper(problem) };
  return {
    open: (params, previous) => openCode(workspace, problem, params, previous),
    print: (state) => printCode(state),
    update: updateCode,
    forSharing: (state) => ({ ...printCode(state, false), ...sharedProgram(state) }),
    receive,
    View: (props) => (
      <>
        {props.state.lessonTask && <LessonStep {...props} task={props.state.lessonTask} />}
        <Code {...props} />
      </>
    ),
  };
}
