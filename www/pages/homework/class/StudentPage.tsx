// One student's page: their mark, above their hand-in.
import { type ComponentChildren, Fragment } from 'preact';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { CommentBox, LateCheck, ScoreBox } from './Controls.tsx';
import { Verdict } from './MarksTable.tsx';
import type { ClassProps } from './marking.ts';
import { type Row, studentName } from './rows.ts';

export type StudentProps = ClassProps & { row: Row };

function Header({ send, marking, row }: StudentProps) {
  const handedIn = marking.rows.filter(({ files }) => files.length || row.files === files);
  const goTo = (by: number) => {
    const next = handedIn[handedIn.indexOf(row) + by];
    return { disabled: !next, onClick: () => send({ type: 'show', row: next?.number }) };
  };
  return (
    <header class="row student-bar">
      <Button icon="back" label={t('homework-back')} onClick={() => send({ type: 'show' })} />
      <h1>{studentName(row)}</h1>
      <Verdict row={row} />
      <ScoreBox send={send} row={row} marking={marking} />
      <CommentBox send={send} row={row} marking={marking} />
      <LateCheck send={send} row={row} />
      <IconButton icon="up" label={t('student-earlier')} {...goTo(-1)} />
      <IconButton icon="down" label={t('student-later')} {...goTo(1)} />
    </header>
  );
}

export function StudentPage({ children, ...props }: StudentProps & { children: ComponentChildren }) {
  const { key, rivals } = props.row;
  return (
    <main class="student" tabIndex={-1}>
      <Header {...props} />
      <Fragment key={`${key} ${rivals[0]?.path}`}>{children}</Fragment>
    </main>
  );
}
