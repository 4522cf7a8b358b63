import { printUnless } from '../../app/links/params.ts';
import type { PageProps } from '../../app/session/page.ts';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { ProblemParts } from '../../features/statement/ProblemParts.tsx';
import { hasPlay } from '../../features/statement/problem.ts';
import { OpenPoints, problemText } from '../../features/statement/Statement.tsx';
import { printTask, type Task, titleOf } from '../../features/statement/task.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Sheet } from './Sheet.tsx';

export interface Reading {
  task: Task;
  /** Whether it is shown as an assignment. */
  isSheet: boolean;
}

export function ProblemView({ state: { task, isSheet }, send }: PageProps<Reading, never>) {
  const { problem, rules, title } = task;
  const isSet = isSheet || !!problem.own || !!rules;
  return (
    <main class={`page problem ${isSheet ? 'sheet' : ''}`} tabIndex={-1}>
      <header class="row spread">
        <h1>
          {titleOf(task)} {title.trim() && problem.stage && <span class="soft">{t(problem.name)}</span>}
        </h1>
        <div class="row unprinted aside">
          {hasPlay(problem) && (
            <RouteLink
              class={`button ${isSheet ? '' : 'primary'}`}
              route={problem.id}
              rules={printUnless(rules, '')}
              send={send}
            >
              <Icon name="play" /> {t('part-play')}
            </RouteLink>
          )}
          <RouteLink
            class={`button ${isSheet || !hasPlay(problem) ? 'primary' : ''}`}
            route={`${problem.id}/code`}
            params={isSet ? printTask(task) : undefined}
            send={send}
          >
            {t('write-code')}
          </RouteLink>
          <Button label={t('print')} onClick={() => print()} />
        </div>
      </header>
      {isSheet && <Sheet task={task} send={send} />}
      <ProblemParts problem={problem} rules={rules} send={send} />
      {!isSheet && <OpenPoints problem={problem} rules={rules} />}
      <p class="soft small">{problemText(problem, 'source')}</p>
    </main>
  );
}
