import { RouteLink } from '../../app/session/RouteLink.tsx';
import { ProblemParts, type ProblemProps } from '../../features/statement/ProblemParts.tsx';
import { OpenPoints, problemText } from '../../features/statement/Statement.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';

export function ProblemView(props: ProblemProps) {
  const { problem, send } = props;
  return (
    <main class="page problem" tabIndex={-1}>
      <header class="row spread">
        <h1>{t(problem.name)}</h1>
        <div class="row unprinted aside">
          <RouteLink class="button primary" route={problem.id} send={send}>
            <Icon name="play" /> {t('part-play')}
          </RouteLink>
          <RouteLink class="button" route={`${problem.id}/code`} send={send}>
            {t('write-code')}
          </RouteLink>
          <Button label={t('print')} onClick={() => print()} />
        </div>
      </header>
      <ProblemParts {...props} />
      <OpenPoints problem={problem} />
      <p class="soft small">{problemText(problem, 'source')}</p>
    </main>
  );
}
