import { useLayoutEffect } from 'preact/hooks';
import type { Problem } from '../../features/statement/problem.ts';
import { t } from '../../ui/i18n/language.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { AssignmentCard } from './AssignmentCard.tsx';
import { Slips } from './back/Slips.tsx';
import { Class } from './Class.tsx';
import { Arrival } from './class/Arrival.tsx';
import { useMarking } from './class/marking.ts';
import { StudentPage } from './class/StudentPage.tsx';
import { OneAnswer, Steps } from './OneAnswer.tsx';
import { HandOut } from './out/HandOut.tsx';
import { Sheet } from './out/Sheet.tsx';
import { type HomeworkProps, modesOf } from './state/state.ts';
import { TestSets } from './TestSets.tsx';

const PANELS = { one: OneAnswer, steps: Steps, out: HandOut, class: Class, tests: TestSets };

export function homeworkView(problems: Problem[]) {
  return function Homework(props: HomeworkProps) {
    const { problem, mode, view, row } = props.state;
    const marking = useMarking(props);
    useLayoutEffect(() => scrollTo(0, 0), [view, row]);
    if (view === 'sheet') return <Sheet {...props} />;
    if (view === 'slips' && marking.rows.length) return <Slips {...props} marking={marking} />;
    const student = marking.rows[(row ?? 0) - 1];
    if (student) return <StudentPage {...props} marking={marking} row={student} />;
    const Panel = PANELS[mode];
    return (
      <main class={`page homework homework-${mode}`} tabIndex={-1}>
        <h1 class="unseen">{t('route-homework')}</h1>
        <AssignmentCard {...props} problems={problems} />
        <div class="card tabs">
          <Tabs
            label={t('route-homework')}
            tabs={modesOf(problem).map((name) => [name, t(`mode-${name}`)])}
            value={mode}
            onChange={(name) => props.send({ type: 'options', options: { mode: name } })}
          >
            <Arrival {...props} marking={marking} />
            <Panel {...props} problems={problems} marking={marking} />
          </Tabs>
        </div>
      </main>
    );
  };
}
