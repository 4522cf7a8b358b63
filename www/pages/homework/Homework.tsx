import { useLayoutEffect, useMemo } from 'preact/hooks';
import { SkippedRows } from '../../features/documents/SkippedRows.tsx';
import type { Problem } from '../../features/statement/problem.ts';
import { t } from '../../ui/i18n/language.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { Arrival } from './Arrival.tsx';
import { AssignmentCard } from './AssignmentCard.tsx';
import { HandBack } from './back/HandBack.tsx';
import { Slips } from './back/Slips.tsx';
import { Class } from './Class.tsx';
import { useMarking } from './class/marking.ts';
import { StudentPage } from './class/StudentPage.tsx';
import { Copies } from './copies/Copies.tsx';
import { usePairs } from './copies/pairs.ts';
import { Header } from './Header.tsx';
import { HandOut } from './out/HandOut.tsx';
import { assignmentAt, taskIn } from './state/kept.ts';
import { MODES, settled } from './state/state.ts';
import type { HomeworkProps } from './state/update.ts';

const PANELS = { out: HandOut, class: Class, back: HandBack };

export function homeworkView(problems: Problem[]) {
  return function Homework(given: HomeworkProps) {
    const page = { ...given, state: settled(given.state) };
    const { state, send } = page;
    const { id, batchId, mode, view, row } = state;
    const assignment = assignmentAt(state);
    const task = useMemo(() => taskIn(assignment.params, problems), [assignment.params]);
    const marking = useMarking(state, assignment, task);
    const pairs = usePairs(id, assignment).filter(({ first, second }) =>
      [first.batchId, second.batchId].includes(batchId),
    );
    const props = { ...page, assignment, task, marking };
    useLayoutEffect(() => scrollTo(0, 0), [id, view, row]);
    if (view === 'copies') return <Copies {...page} pairs={pairs} />;
    if (view === 'slips' && marking.rows.length) return <Slips {...props} />;
    const student = marking.rows[(row ?? 0) - 1];
    if (student) return <StudentPage {...props} row={student} />;
    const Panel = PANELS[mode];
    return (
      <main class={`page homework homework-${mode}`} tabIndex={-1}>
        <Header {...props} problems={problems} />
        <AssignmentCard key={id} {...props} problems={problems} />
        <div class="card tabs">
          <Tabs
            label={t('assignment')}
            tabs={MODES.map((name) => [name, t(`mode-${name}`)])}
            value={mode}
            onChange={(name) => send({ type: 'show', mode: name })}
          >
            <Arrival {...props} />
            <SkippedRows roster={marking.list} />
            <Panel key={`${id} ${batchId}`} {...props} pairs={pairs} />
          </Tabs>
        </div>
      </main>
    );
  };
}
