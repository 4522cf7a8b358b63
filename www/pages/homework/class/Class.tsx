import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { decode, handInName, rosterSize } from '../../shell/core/core.ts';
import { asInputError, attempt } from '../../shell/core/errors.ts';
import { chooseFile, readText } from '../../shell/files/read.ts';
import { t } from '../../shell/i18n/language.ts';
import { JobStatus, useJob, useResult } from '../../shell/jobs/useJob.tsx';
import { Button } from '../../shell/ui/Button.tsx';
import { Check, TextField } from '../../shell/ui/Field.tsx';
import { Alert, Listing } from '../../shell/ui/Text.tsx';
import { FileButton } from './FileButton.tsx';
import { type HandIn, isInput } from './handIn.ts';
import { deal, gather, markClass } from './jobs.ts';
import { Marks } from './Marks.tsx';
import { withMarker } from './marker.ts';
import { assignmentOf, type HomeworkProps, inputOf } from './state.ts';

/** Of the files that were read, a lone in.txt is the input. */
function take(send: HomeworkProps['send'], files: HandIn[]): void {
  send({ type: 'handIns', found: files.filter(({ path }) => !isInput(path)) });
  const [input, ...more] = files.filter(({ path }) => isInput(path));
  if (!input || more.length) return;
  const { value: text, error } = attempt(() => decode(input.bytes ?? new Uint8Array()));
  send(
    error
      ? { type: 'refuseFile', error: { ...error, file: input.path } }
      : { type: 'text', name: 'in', text, file: input.path },
  );
}

function Dealing({ state, send, listed }: HomeworkProps & { listed: boolean }) {
  const { seed, roster } = state;
  const assignment = assignmentOf(state);
  const number = useSignal('');
  const run = useJob(
    deal,
    [assignment.game, assignment.rules, seed, roster],
    ({ zip }) => zip && send({ type: 'save', name: 'inputs.zip', content: zip }),
  );
  const setSeed = (text: string | undefined) => send({ type: 'options', options: { seed: text } });
  const own =
    seed !== undefined &&
    handInName(number.value) &&
    withMarker(assignment, (marker) => marker.deal(seed, number.value));
  return (
    <div class="stack">
      <Check
        label={t('dealt')}
        value={seed !== undefined}
        onCommit={(on) => setSeed(on ? String(Math.floor(Math.random() * 1e6)) : undefined)}
      />
      {seed !== undefined && (
        <>
          <div class="row fields">
            <TextField label={t('class-seed')} value={seed} onCommit={setSeed} />
            <Button
              label={t('deal-download')}
              disabled={!listed}
              onClick={() => run.start({ ...assignment, seed, roster })}
            />
          </div>
          <JobStatus run={run} />
          <p class="soft small">{t('dealt-help')}</p>
          <TextField label={t('deal-look-up')} value={number.value} onCommit={(text) => (number.value = text)} />
          {own && <Listing text={own} />}
        </>
      )}
    </div>
  );
}

export function Class(props: HomeworkProps) {
  const { state, drafts, send } = props;
  const { handIns, roster, arriving, seed, strict } = state;
  const held = handIns.map(({ size }) => size);
  const gathering = useResult(gather, arriving && { dropped: arriving, held }, [arriving], (files) =>
    take(send, files),
  );
  const list = useMemo(() => attempt(() => rosterSize(roster)), [roster]);
  const asked = {
    ...assignmentOf(state),
    input: inputOf(state),
    seed,
    roster: list.error ? '' : roster,
    strict,
    handIns,
  };
  const marking = useResult(markClass, handIns.length ? asked : undefined, Object.values(asked));
  const openRoster = async (file: File) => {
    const text = await readText(file, true).catch(asInputError);
    send(
      typeof text === 'string'
        ? { type: 'roster', text, fromFile: true }
        : { type: 'notice', notice: { content: text } },
    );
  };
  return (
    <>
      <div class="drop-zone stack">
        <p>{t('class-drop')}</p>
        <div class="row">
          <Button primary label={t('class-files')} onClick={chooseFile} />
          <FileButton folder label={t('class-folder')} onFiles={(files) => send({ type: 'drop', files })} />
          {handIns.length > 0 && <Button label={t('class-clear')} onClick={() => send({ type: 'clearHandIns' })} />}
        </div>
      </div>
      <details open={seed !== undefined || undefined}>
        <summary>{list.value ? t('roster-count', { count: list.value }) : t('roster')}</summary>
        <div class="two-columns">
          <div class="stack">
            <TextField
              code
              rows={5}
              label={t('roster-text')}
              value={roster}
              onCommit={(text) => send({ type: 'roster', text })}
            />
            <Alert error={list.error} />
            <FileButton label={t('input-open')} onFiles={([first]) => first && openRoster(first.file)} />
          </div>
          <Dealing {...props} listed={!!list.value} />
        </div>
      </details>
      <JobStatus run={gathering} />
      <JobStatus run={marking} />
      {marking.result && drafts.in && seed === undefined && <p class="differences">{t('marked-on-old-input')}</p>}
      {marking.result && <Marks assignment={asked} marks={marking.result} send={send} />}
    </>
  );
}
