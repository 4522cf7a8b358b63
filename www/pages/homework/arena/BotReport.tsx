// How one student's bot fared: on their page, beside its source, and on their slip.
import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { ClassFile } from '../../../core/core.ts';
import { quotedLine } from '../../../features/judging/words.ts';
import { type Contest, placingOf } from '../../../features/show/contest.ts';
import { t } from '../../../ui/i18n/language.ts';
import { FileCard } from '../class/FileCard.tsx';
import { Verdict } from '../class/MarksTable.tsx';
import { explanationOf, type Row } from '../class/rows.ts';
import { UnplayedNote } from './Notes.tsx';
import type { TournamentProps } from './tournament.ts';
import { defeatInWords, foulsInWords, rankInWords } from './words.ts';

type BotProps = TournamentProps & { row: Row };

interface Played {
  contest: Contest;
  entrant: number;
}

/** Nothing unless the row's bot has played, and its matches are still known. */
function playedBy({ tournament: { contenders, contest }, row: { source } }: BotProps): Played | undefined {
  const entrant = contenders.findIndex(({ program }) => program && program.source === source);
  return contest && entrant >= 0 ? { contest, entrant } : undefined;
}

const foulLineOf = ({ contest, entrant }: Played): number | undefined =>
  placingOf(contest, entrant).firstFoul?.[1].line;

function Account({ row, ...played }: Played & { row: Row }) {
  const { contest, entrant } = played;
  const placing = placingOf(contest, entrant);
  const [fouls, line] = [foulsInWords(placing), foulLineOf(played)];
  const defeat = useMemo(() => defeatInWords(contest, entrant), [contest, entrant]);
  return (
    <>
      <p class="bot-rank">{rankInWords(contest, entrant)}</p>
      <p>{t('placing-games', placing.tally)}</p>
      {fouls && <p class="bad">{fouls}</p>}
      {line && <pre>{quotedLine(row.source?.text ?? '', line)}</pre>}
      {defeat && <p class="given-hint">{t('labelled', { label: t('placing-defeat'), value: defeat })}</p>}
    </>
  );
}

export function BotSlip(props: BotProps) {
  const [{ row }, played] = [props, playedBy(props)];
  return (
    <>
      {played ? <Account {...played} row={row} /> : <p>{explanationOf(row)}</p>}
      {row.earned !== undefined && row.mark.score === undefined && <p class="soft small">{t('tournament-score')}</p>}
    </>
  );
}

export function BotReport(props: BotProps) {
  const [{ row }, played] = [props, playedBy(props)];
  const read = useSignal<ClassFile | undefined>(undefined);
  const file = read.value ?? row.file;
  const lit = played && file === row.file ? foulLineOf(played) : undefined;
  return (
    <div class="coding">
      <FileCard {...props} file={file} lit={lit} onRead={(other) => (read.value = other)} />
      <div class="card tabs">
        <div class="panel report">
          {played ? <Account {...played} row={row} /> : <h2>{explanationOf(row) || <Verdict row={row} />}</h2>}
          <UnplayedNote {...props} />
        </div>
      </div>
    </div>
  );
}
