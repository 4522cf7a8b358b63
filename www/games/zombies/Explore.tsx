import { useMemo } from 'preact/hooks';
import { type Strategy, type Trap, traps, type Work } from '../../shell/core/core.ts';
import { t } from '../../shell/i18n/language.ts';
import { JobStatus, useResult } from '../../shell/jobs/Job.tsx';
import { togglePlaying } from '../../shell/playback/playback.ts';
import { startFrom } from '../../shell/session/inputs.ts';
import { change } from '../../shell/session/session.ts';
import { Button, Icon, Select } from '../../shell/ui/controls.tsx';
import { restart, type ZombiesView } from './model.ts';
import { Tree } from './Tree.tsx';

const STRATEGIES: Strategy[] = ['best', 'diagonal', 'row', 'kills'];

let found: Trap[] | undefined;

function WrongStrategies({ model }: ZombiesView) {
  found ??= traps();
  const watch = ({ strategy, board }: Trap) => {
    startFrom({ in: board, bot: strategy, seat: 'watch' });
    togglePlaying();
  };
  return (
    <section>
      <h3>{t('wrong-strategies')}</h3>
      <Select
        label={t('bot')}
        value={model.bot}
        options={STRATEGIES.map((name) => [name, t(`strategy-${name}`)])}
        onChange={(bot) => restart({ bot: bot === 'best' ? undefined : bot })}
      />
      {found.map((trap) => (
        <Button
          key={trap.strategy}
          class="line"
          icon="play"
          label={t('trap', { strategy: t(`strategy-${trap.strategy}`), shortfall: trap.shortfall })}
          onClick={() => watch(trap)}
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

export function Explore(view: ZombiesView) {
  const { model } = view;
  const at = model.proof ? 0 : view.at;
  const tree = useMemo(() => model.core.tree(at), [model, at]);
  const search = useResult('search', model.canSearch ? model.source : undefined, [model.core]);
  const work = useResult('work', null, []);
  const agrees = search.result?.margin === model.target;
  return (
    <>
      <section>
        <h3>{t('why-greedy')}</h3>
        <Button
          primary
          icon="play"
          label={t('proof-watch')}
          onClick={() => change({ view: 'proof', at: undefined, tab: undefined })}
        />
      </section>
      <WrongStrategies {...view} />
      <section>
        <h3>{t('full-search')}</h3>
        <JobStatus job={search} />
        {search.result && (
          <p class={agrees ? 'good' : 'bad'}>
            <Icon name={agrees ? 'check' : 'close'} /> {t('search-result', { ...search.result, target: model.target })}
          </p>
        )}
        {!model.canSearch && <p class="soft small">{t('search-too-large')}</p>}
        <JobStatus job={work} />
        {work.result && <WorkTable rows={work.result} />}
      </section>
      <section>
        <h3>{t('tree')}</h3>
        <p class="soft small">{t(tree ? 'tree-help' : 'tree-too-large')}</p>
        {tree && <Tree root={tree} at={at} />}
      </section>
    </>
  );
}
