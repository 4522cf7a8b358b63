import { useSignal } from '@preact/signals';
import { JobStatus, useResult } from '../../app/jobs/useJob.tsx';
import type { Work } from '../../core/core.ts';
import { Hidden } from '../../features/game/Hidden.tsx';
import { Statement } from '../../features/statement/Statement.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Analysis, ZombiesView } from './frame.ts';
import { countWork, fullSearch } from './jobs.ts';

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
  const job = useResult(fullSearch, searchable, [searchable]);
  const agrees = job.result?.margin === target;
  if (!searchable) return <p class="soft small">{t('search-too-large')}</p>;
  if (!job.result) return <JobStatus run={job} />;
  return (
    <p class={agrees ? 'good' : 'bad'}>
      <Icon name={agrees ? 'check' : 'close'} /> {t('search-result', { ...job.result, target })}
    </p>
  );
}

/** Nothing is searched until this is opened. */
function Search(view: ZombiesView) {
  const { analysis } = view.frame;
  const work = useResult(countWork, null, []);
  return (
    <div class="stack">
      {analysis ? <SearchResult {...analysis} /> : <Hidden {...view} />}
      <JobStatus run={work} />
      {work.result && <WorkTable rows={work.result} />}
    </div>
  );
}

export function Rules(view: ZombiesView) {
  const isSearching = useSignal(false);
  return (
    <>
      <Statement {...view} />
      <section>
        <h3>{t('why-greedy')}</h3>
        <Button
          class="line"
          icon="play"
          label={t('proof-watch')}
          onClick={() => view.play({ type: 'show', show: 'full-proof' })}
        />
        <Button
          class="line"
          icon="play"
          label={t('tree-watch')}
          onClick={() => view.play({ type: 'show', show: 'tree' })}
        />
      </section>
      <details onToggle={({ currentTarget }) => (isSearching.value = currentTarget.open)}>
        <summary>{t('full-search')}</summary>
        {isSearching.value && <Search {...view} />}
      </details>
    </>
  );
}
