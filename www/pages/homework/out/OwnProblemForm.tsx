// The teacher's own problem. A field shows what its tests say until the teacher writes something else.
import { FileButton } from '../../../app/files/FileButton.tsx';
import { chooseFile } from '../../../app/files/read.ts';
import { fileNamesOf, type Sample } from '../../../core/core.ts';
import type { Assignment } from '../../../features/documents/schemas.ts';
import type { OwnProblem } from '../../../features/statement/ownProblem.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NumberField, TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import type { ClassProps } from '../class/marking.ts';
import { TestsInUse } from '../class/TestsInUse.tsx';

/** All that students get of it. */
export function ownProblemOf({ state, assignment: { own, contest }, marking }: ClassProps): OwnProblem {
  const { fileName = '', timeMs, memoryMib } = own;
  return {
    id: state.id,
    contestName: contest && own.name,
    statement: own.statement ?? marking.own?.statement ?? '',
    samples: own.samples ?? marking.own?.samples ?? [],
    judging: marking.own?.sampleRules ?? { fileNames: fileNamesOf(fileName), timeMs, memoryMib },
  };
}

function Samples({ samples, onChange }: { samples: Sample[]; onChange(samples: Sample[]): void }) {
  const change = (at: number, part: Partial<Sample>) =>
    onChange(samples.map((sample, index) => (index === at ? { ...sample, ...part } : sample)));
  return (
    <>
      {samples.map(({ input, output }, at) => (
        <div key={at} class="sample-fields">
          <TextField
            code
            rows={3}
            label={t('own-sample-input', { number: at + 1 })}
            value={input}
            onCommit={(input) => change(at, { input })}
          />
          <TextField
            code
            rows={3}
            label={t('own-sample-output', { number: at + 1 })}
            value={output}
            onCommit={(output) => change(at, { output })}
          />
          <IconButton
            icon="close"
            label={t('own-sample-remove')}
            onClick={() => onChange(samples.filter((_, index) => index !== at))}
          />
        </div>
      ))}
      <Button
        icon="plus"
        label={t('own-sample-add')}
        onClick={() => onChange([...samples, { input: '', output: '' }])}
      />
    </>
  );
}

export function OwnProblemForm(props: ClassProps) {
  const { assignment, send } = props;
  const { statement, samples, judging } = ownProblemOf(props);
  const change = (changes: Assignment['own']) => send({ type: 'ownProblem', changes });
  const requireName = (fileName: string) =>
    fileName.trim() && !fileNamesOf(fileName)
      ? { message: 'file-name-refused' }
      : change({ fileName: fileName || undefined });
  return (
    <>
      <h3>{t('own-tests')}</h3>
      <TestsInUse {...props} />
      <div class="row">
        <Button label={t('class-files')} onClick={chooseFile} />
        <FileButton folder label={t('class-folder')} onFiles={(files) => send({ type: 'drop', files })} />
      </div>
      <div class="row fields">
        <TextField
          label={t('file-name-required')}
          placeholder={t('file-name-example')}
          value={assignment.own.fileName ?? ''}
          onCommit={requireName}
        />
        <NumberField
          label={t('own-time-ms')}
          value={judging.timeMs}
          min={100}
          max={60_000}
          onCommit={(timeMs) => change({ timeMs })}
        />
        <NumberField
          label={t('own-memory-mib')}
          value={judging.memoryMib}
          min={16}
          max={2048}
          onCommit={(memoryMib) => change({ memoryMib })}
        />
      </div>
      <h3>{t('own-for-students')}</h3>
      <TextField
        rows={8}
        label={t('own-statement')}
        value={statement}
        onCommit={(text) => change({ statement: text })}
      />
      <Samples samples={samples} onChange={(changed) => change({ samples: changed })} />
    </>
  );
}
