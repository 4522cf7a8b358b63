// An assignment's steps, as tabs.
import type { ComponentChildren } from 'preact';
import { Fragment } from 'preact';
import { SkippedRows } from '../../features/documents/SkippedRows.tsx';
import type { Problem } from '../../features/statement/problem.ts';
import { type Label, t } from '../../ui/i18n/language.ts';
import { Tabs } from '../../ui/Tabs.tsx';
import { Arrival } from './Arrival.tsx';
import { AssignmentCard } from './AssignmentCard.tsx';
import type { ClassProps } from './class/marking.ts';
import { Header } from './Header.tsx';
import type { HomeworkState } from './state/state.ts';

export interface Step {
  mode: HomeworkState['mode'];
  name: Label;
  panel: ComponentChildren;
  /** The class watches it, so the card with their names is left out. */
  isProjected?: boolean;
}

export function Steps({ steps, problems, ...props }: ClassProps & { steps: Step[]; problems: Problem[] }) {
  const { state, send, marking } = props;
  const stepAt = (wanted: Step['mode']) => steps.find(({ mode }) => mode === wanted);
  const { mode, panel, isProjected } = (stepAt(state.mode) ?? stepAt('class')) as Step;
  return (
    <main class={`page homework homework-${mode} ${isProjected ? 'projected' : ''}`} tabIndex={-1}>
      <Header {...props} problems={problems} />
      {!isProjected && <AssignmentCard key={state.id} {...props} problems={problems} />}
      <div class="card tabs">
        <Tabs
          label={t('assignment')}
          tabs={steps.map((step) => [step.mode, t(step.name)])}
          value={mode}
          onChange={(name) => send({ type: 'show', mode: name })}
        >
          <Arrival {...props} />
          {!isProjected && <SkippedRows roster={marking.list} />}
          <Fragment key={`${state.id} ${state.batchId}`}>{panel}</Fragment>
        </Tabs>
      </div>
    </main>
  );
}
