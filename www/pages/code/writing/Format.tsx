import type { Send } from '../../../app/session/intents.ts';
import { OwnStatement } from '../../../features/statement/OwnStatement.tsx';
import { Sample } from '../../../features/statement/ProblemParts.tsx';
import type { Problem } from '../../../features/statement/problem.ts';
import { ProblemPart } from '../../../features/statement/Statement.tsx';

export function Format({
  problem,
  rules,
  send,
  withRules,
}: {
  problem: Problem;
  rules: string;
  send: Send;
  withRules?: boolean;
}) {
  if (problem.own) return <OwnStatement own={problem.own} send={send} />;
  return (
    <div class="format">
      <ProblemPart problem={problem} rules={rules} part="bot" />
      <ProblemPart problem={problem} rules={rules} part="functions" />
      <ProblemPart problem={problem} rules={rules} part="input" />
      <ProblemPart problem={problem} rules={rules} part="output" />
      <ProblemPart problem={problem} rules={rules} part="files" />
      {withRules && <ProblemPart problem={problem} rules={rules} part="rules" />}
      {withRules && <ProblemPart problem={problem} rules={rules} part="scoring" />}
      <Sample problem={problem} rules={rules} send={send} />
      {withRules && <ProblemPart problem={problem} rules={rules} part="limits" />}
    </div>
  );
}
