// An assignment, put together for what marks it: the problem's tests, or a tournament.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isArena, type Problem } from '../../features/statement/problem.ts';
import { BotReport, BotSlip } from './arena/BotReport.tsx';
import { ScoreNote, UnplayedNote } from './arena/Notes.tsx';
import { spectacleOf } from './arena/Spectacle.tsx';
import { TournamentPanel } from './arena/TournamentPanel.tsx';
import { useTournament } from './arena/tournament.ts';
import { HandBack } from './back/HandBack.tsx';
import { JudgedSlips } from './back/JudgedSlips.tsx';
import { Slips } from './back/Slips.tsx';
import { Class } from './Class.tsx';
import { JudgedHandIn } from './class/JudgedHandIn.tsx';
import { JudgingStatus } from './class/JudgingStatus.tsx';
import { useJudging } from './class/judging.ts';
import { type AssignmentProps, useMarking } from './class/marking.ts';
import { StudentPage } from './class/StudentPage.tsx';
import { type Sorting, useSorting } from './class/sorting.ts';
import { Copies } from './copies/Copies.tsx';
import { type Pair, usePairs } from './copies/pairs.ts';
import { HandOut } from './out/HandOut.tsx';
import { type Step, Steps } from './Steps.tsx';
import { assignmentAt, taskIn } from './state/kept.ts';
import { settled } from './state/state.ts';
import type { HomeworkProps } from './state/update.ts';

interface SortedProps extends AssignmentProps {
  problems: Problem[];
  sorting: Sorting;
  pairs: Pair[];
}

function MarkedByTests({ problems, sorting, pairs, ...page }: SortedProps) {
  const { state, assignment } = page;
  const judging = useJudging(page, sorting);
  const marking = useMarking(state, assignment, sorting, judging.results);
  const [props, student] = [{ ...page, marking, judging }, marking.rows[(state.row ?? 0) - 1]];
  if (state.view === 'copies') return <Copies {...page} pairs={pairs} />;
  if (state.view === 'slips' && marking.rows.length) return <JudgedSlips {...props} />;
  if (student)
    return (
      <StudentPage {...props} row={student}>
        <JudgedHandIn {...props} row={student} />
      </StudentPage>
    );
  const steps: Step[] = [
    { mode: 'out', name: 'mode-out', panel: <HandOut {...props} /> },
    {
      mode: 'class',
      name: 'mode-class',
      panel: <Class {...props} pairs={pairs} status={<JudgingStatus {...props} />} />,
    },
    { mode: 'back', name: 'mode-back', panel: <HandBack {...props} /> },
  ];
  return <Steps {...props} problems={problems} steps={steps} />;
}

function MarkedByTournament({ problems, sorting, pairs, ...page }: SortedProps) {
  const { state, assignment } = page;
  const tournament = useTournament(page, sorting);
  const marking = useMarking(state, assignment, sorting, tournament.results);
  const [props, student] = [{ ...page, marking, tournament }, marking.rows[(state.row ?? 0) - 1]];
  const spectacle = spectacleOf(props);
  if (spectacle) return spectacle;
  if (state.view === 'copies') return <Copies {...page} pairs={pairs} />;
  if (state.view === 'slips' && marking.rows.length)
    return (
      <Slips {...props} notes={<UnplayedNote {...props} />} detailsOf={(row) => <BotSlip {...props} row={row} />} />
    );
  if (student && !state.view)
    return (
      <StudentPage {...props} row={student}>
        <BotReport {...props} row={student} />
      </StudentPage>
    );
  const steps: Step[] = [
    { mode: 'out', name: 'mode-out', panel: <HandOut {...props} /> },
    { mode: 'class', name: 'part-tournament', panel: <TournamentPanel {...props} />, isProjected: true },
    { mode: 'marks', name: 'mode-class', panel: <Class {...props} pairs={pairs} status={<ScoreNote {...props} />} /> },
    { mode: 'back', name: 'mode-back', panel: <HandBack {...props} /> },
  ];
  return <Steps {...props} problems={problems} steps={steps} />;
}

export function homeworkView(problems: Problem[]) {
  return function Homework(given: HomeworkProps) {
    const state = settled(given.state);
    const { id, batchId, view, row } = state;
    const assignment = assignmentAt(state);
    const task = useMemo(() => taskIn(assignment.params, problems), [assignment.params]);
    const sorting = useSorting(state, assignment, task);
    const pairs = usePairs(id, assignment).filter(({ first, second }) =>
      [first.batchId, second.batchId].includes(batchId),
    );
    useLayoutEffect(() => scrollTo(0, 0), [id, view, row]);
    const Marked = isArena(task.problem) ? MarkedByTournament : MarkedByTests;
    return <Marked {...{ ...given, state, assignment, task, problems, sorting, pairs }} />;
  };
}
