import type { Work } from '../../shell/core/core.ts';
import { Hidden } from '../../shell/game/Hidden.tsx';
import { t } from '../../shell/i18n/language.ts';
import { JobStatus, useResult } from '../../shell/jobs/useJob.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Select } from '../../shell/ui/Field.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import type { Analysis, ZombiesView } from './frame.ts';
import { countWork, fullSearch } from './jobs.ts';
import { STRATEGIES } from './scene.ts';
import { Tree } from './Tree.tsx';

function WrongStrategies({ frame, play }: ZombiesView) {
  return (
    <section>
      <h3>{t('wrong-strategies')}</h3>
      <Select
        label={t('bot')}
        value={frame.bot}
        options={STRATEGIES.map((name) => [name, t(`strategy-${name}`)])}
        onCommit={(bot) => play({ type: 'bot', bot })}
      />
      {frame.counterexamples().map(({ strategy, board, shortfall }) => (
        <Button
          key={strategy}
          class="line"
          icon="play"
          label={t('counterexample', { strategy: t(`strategy-${strategy}`), shortfall })}
          onClick={() => play({ type: 'demonstrate', strategy, board })}
        />
      ))}
    </section>
  );
}

function WorkTable({ rows }: { rows: Work[] }) {
  const calculated = ([mantissa, exponent]: Work['calculated']) => (
    <i>
      ≈ {mantissa.toFixed(1)} × 10<sup>{exponent}</sup>
    </i>
  );
  return (
    <table class="plain small">
      <caption>{t('work-caption')}</caption>
      <thead>
        <tr>
          <th scope="col">N</th>
          <th scope="col">{t('work-search')}</th>
          <th scope="col">{t('work-cells')}</th>
          <th scope="col">{t('work-looks')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.n}>
            <th scope="row">{row.n}</th>
            <td>{row.counted ?? calculated(row.calculated)}</td>
            <td>{row.cells}</td>
            <td>{row.looks}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function SearchResult({ searchable, target }: Analysis) {
  const run = useResult(fullSearch, searchable, [searchable]);
  const agrees = run.result?.margin === target;
  if (!searchable) return <p class="soft small">{t('search-too-large')}</p>;
  if (!run.result) return <JobStatus run={run} />;
  return (
    <p class={agrees ? 'good' : 'bad'}>
      <Icon name={agrees ? 'check' : 'close'} /> {t('search-result', { ...run.result, target })}
    </p>
  );
}

function GameTree({ analysis, picks }: { analysis: Analysis; picks: number }) {
  const root = analysis.tree();
  return (
    <>
      <p class="soft small">{t(root ? 'tree-help' : 'tree-too-large')}</p>
      {root && <Tree root={root} at={picks} />}
    </>
  );
}

export function Explore(view: ZombiesView) {
  const { analysis, picks } = view.frame;
  const work = useResult(countWork, null, []);
  return (
    <>
      <section>
        <h3>{t('why-greedy')}</h3>
        <Button primary icon="play" label={t('proof-watch')} onClick={() => view.play({ type: 'proof', on: true })} />
      </section>
      <WrongStrategies {...view} />
      <section>
        <h3>{t('full-search')}</h3>
        {analysis ? <SearchResult {...analysis} /> : <Hidden {...view} />}
        <JobStatus run={work} />
        {work.result && <WorkTable rows={work.result} />}
      </section>
      <section>
        <h3>{t('tree')}</h3>
        {analysis ? <GameTree analysis={analysis} picks={picks.length} /> : <Hidden {...view} />}
      </section>
    </>
  );
}
