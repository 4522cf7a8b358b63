// A class's students by its assignments.
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { documents } from '../../app/storage/documents.ts';
import { type Term, type TermAssignment, type TermMark, termGradebook } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { batchesInUse, linkTo, marksId, type Place, titleOf } from '../../features/documents/assignments.ts';
import { RESULTS } from '../../features/documents/kinds.ts';
import { progressOf } from '../../features/documents/progress.ts';
import type { Assignment } from '../../features/documents/schemas.ts';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import type { ClassPageProps } from './ClassPage.tsx';
import { Exports } from './Exports.tsx';

type GradebookProps = ClassPageProps & { assignments: [string, Assignment][] };

export interface Column extends TermAssignment {
  place: Place;
  /** Whether its scores are all there. Those that no longer hold are left out. */
  isFinished: boolean;
}

/** Nothing until all have been read. An assignment for which nothing has come has no column. */
function columnsOf({ classId, assignments, problems }: GradebookProps): Column[] | undefined {
  const batches = assignments.flatMap(([id, assignment]) =>
    batchesInUse(assignment)
      .filter(([, batch]) => batch.classId === classId && batch.delivery)
      .map(([batchId]) => ({ place: { id, batchId }, assignment })),
  );
  if (batches.map(({ place }) => documents.isRead(RESULTS, marksId(place))).includes(false)) return undefined;
  return batches.map(({ place, assignment }) => {
    const progress = progressOf(place, assignment);
    const results = typeof progress === 'string' ? RESULTS.empty.rows : documents.get(RESULTS, marksId(place)).rows;
    return {
      place,
      title: titleOf(assignment, problems),
      results,
      isFinished: typeof progress === 'object' && !progress.open,
    };
  });
}

const rounded = (score: number | undefined): string =>
  score === undefined ? '' : String(Math.round(100 * score) / 100);

function MarkCell({ mark }: { mark: TermMark | undefined }) {
  const blank = mark && (mark.isMissing ? t('status-missing') : '?');
  return (
    <td class={mark?.score === undefined ? 'soft' : undefined} title={mark?.comment || undefined}>
      {rounded(mark?.score) || blank} {mark?.isLate && <span class="flag">{t('late')}</span>}
    </td>
  );
}

function Table({ term, columns, send }: { term: Term; columns: Column[] } & Pick<ClassPageProps, 'send'>) {
  return (
    <table class="plain">
      <thead>
        <tr>
          <th scope="col">{t('column-student')}</th>
          {columns.map(({ place, title }) => (
            <th key={marksId(place)} scope="col">
              <RouteLink {...linkTo(place, 'class')} send={send}>
                {title}
              </RouteLink>
            </th>
          ))}
          {[t('total'), t('average'), ...term.headings].map((heading, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {term.rows.map(({ student, isListed, cells, marks, total, average }) => (
          <tr key={student.number} data-student={student.number}>
            <th scope="row">
              {student.number} {student.name}{' '}
              {!isListed && term.rows[0]?.isListed && <span class="flag">{t('status-unlisted')}</span>}
            </th>
            {marks.map((mark, index) => (
              <MarkCell key={index} mark={mark ?? undefined} />
            ))}
            <td class="total">{rounded(total)}</td>
            <td>{rounded(average)}</td>
            {cells.map((cell, index) => (
              <td key={index} class="soft">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('average')}</th>
          {term.averages.map((average, index) => (
            <td key={index}>{rounded(average ?? undefined)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

export function Gradebook(props: GradebookProps) {
  const { schoolClass, send } = props;
  const [columns, { roster }] = [columnsOf(props), schoolClass];
  const { value: term, error } = columns?.length ? attempt(() => termGradebook(roster, columns)) : {};
  if (!columns?.length) return null;
  const unfinished = columns.filter(({ isFinished }) => !isFinished);
  return (
    <section class="card stack gradebook">
      <div class="row spread">
        <h2>{t('gradebook')}</h2>
        {term && <Exports {...props} columns={columns} />}
      </div>
      <Alert error={error} />
      {unfinished.length > 0 && (
        <div class="differences">
          <span>{t('gradebook-unfinished')}</span>
          {unfinished.map(({ place, title }) => (
            <RouteLink key={marksId(place)} {...linkTo(place, 'class')} send={send}>
              {title}
            </RouteLink>
          ))}
        </div>
      )}
      <section class="scrolls" tabIndex={0} aria-label={t('gradebook')}>
        {term && <Table term={term} columns={columns} send={send} />}
      </section>
      <p class="soft small">{t('gradebook-legend')}</p>
    </section>
  );
}
