import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Circle } from './Circle.tsx';
import { type Contest, entrantAt, meetingOf } from './contest.ts';
import { circleOf } from './findings.ts';
import { Matrix, MatrixLegend, type Pair } from './Matrix.tsx';

interface WhoBeatsWhomProps {
  contest: Contest;
  /** Takes an index among the matches. */
  onPick?: ((played: number) => void) | undefined;
}

/** Every match in one grid, with any of them in words. */
export function WhoBeatsWhom({ contest, onPick }: WhoBeatsWhomProps) {
  const { tournament } = contest;
  const { table } = tournament;
  const [chosen, choose] = useState<Pair>();
  const circle = useMemo(() => circleOf(tournament), [tournament]);
  const isInTable = chosen?.every((entrant) => entrant < table.length);
  const [one, other] = chosen && isInTable ? chosen : [table[0]?.entrant ?? 0, table[1]?.entrant ?? 0];
  const meeting = meetingOf(contest, one, other);
  const options = table.map(({ entrant }, row): [string, string] => [
    String(entrant),
    `${row + 1}. ${entrantAt(contest, entrant).name}`,
  ]);
  const pick = (pair: Pair) => {
    const picked = meetingOf(contest, ...pair);
    choose(pair);
    if (picked) onPick?.(picked.played);
  };
  return (
    <div class="stack who-beats-whom">
      <p class="soft small">{t('beats-how')}</p>
      <MatrixLegend />
      <div class="row">
        <Select
          bare
          label={t('beats-row')}
          value={String(one)}
          options={options}
          onCommit={(to) => choose([Number(to), other])}
        />
        <Select
          bare
          label={t('beats-column')}
          value={String(other)}
          options={options}
          onCommit={(to) => choose([one, Number(to)])}
        />
        {meeting && onPick && <Button icon="play" label={t('beats-watch')} onClick={() => onPick(meeting.played)} />}
        <b>{meeting && t('show-tally', meeting.tally)}</b>
      </div>
      <div class="scrolls" tabIndex={0}>
        <Matrix contest={contest} rows={table.length} hasNames marked={[one, other]} onPoint={choose} onPick={pick} />
      </div>
      {circle && (
        <>
          <h3>{t('circle-heading')}</h3>
          <Circle {...{ contest, circle }} />
        </>
      )}
    </div>
  );
}
