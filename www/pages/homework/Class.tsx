import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { decode, handInName, rosterSize } from '../../shell/core/core.ts';
import { asProblem, attempt } from '../../shell/core/errors.ts';
import { readText, save } from '../../shell/files/files.ts';
import { chooseFile } from '../../shell/frame/FileOpener.tsx';
import { t } from '../../shell/i18n/language.ts';
import { JobStatus, useJob, useResult } from '../../shell/jobs/Job.tsx';
import { refuseInput, submit } from '../../shell/session/inputs.ts';
import { notify } from '../../shell/session/notices.ts';
import { change } from '../../shell/session/session.ts';
import { Alert, Button, Check, Listing, TextBox } from '../../shell/ui/controls.tsx';
import type { Params } from '../../shell/url/link.ts';
import { arriving, atDesk, handIns, inputOf, roster, taskOf } from './desk.ts';
import { FileButton } from './FileButton.tsx';
import { type HandIn, isInput } from './hand-in.ts';
import { Marks } from './Marks.tsx';

/** Adds to what is on the desk. A file of the same path is replaced. */
function take(found: HandIn[]): void {
  const [input, ...more] = found.filter(({ path }) => isInput(path));
  if (input && !more.length) {
    const { value, problem } = attempt(() => decode(input.bytes ?? new Uint8Array()));
    if (problem) refuseInput({ ...problem, file: input.path });
    else submit(value, input.path);
  }
  const paths = new Set(found.map(({ path }) => path));
  handIns.value = [
    ...handIns.peek().filter(({ path }) => !paths.has(path)),
    ...found.filter(({ path }) => !isInput(path)),
  ];
}

function Dealing({ params, listed }: { params: Params; listed: boolean }) {
  const { seed } = params;
  const task = taskOf(params);
  const number = useSignal('');
  const job = useJob('deal', ({ zip }) => zip && save('inputs.zip', zip));
  const setSeed = (text: string | undefined) => change({ seed: text }, undefined, 'replace');
  const own = seed !== undefined && handInName(number.value) && atDesk(task, (desk) => desk.deal(seed, number.value));
  return (
    <div class="stack">
      <Check
        label={t('dealt')}
        checked={seed !== undefined}
        onChange={(on) => setSeed(on ? String(Math.floor(Math.random() * 1e6)) : undefined)}
      />
      {seed !== undefined && (
        <>
          <div class="row">
            <TextBox label={t('class-seed')} value={seed} onChange={setSeed} />
            <Button
              label={t('deal-download')}
              disabled={!listed}
              onClick={() => job.start({ ...task, seed, roster: roster.value })}
            />
          </div>
          <JobStatus job={job} />
          <p class="soft small">{t('dealt-help')}</p>
          <TextBox label={t('deal-look-up')} value={number.value} onChange={(text) => (number.value = text)} />
          {own && <Listing text={own} />}
        </>
      )}
    </div>
  );
}

export function Class({ params }: { params: Params }) {
  const gathering = useJob('gather', take);
  const dropped = arriving.value;
  useEffect(() => {
    if (dropped) gathering.start({ dropped, held: handIns.peek().map(({ size }) => size) });
    arriving.value = undefined;
  }, [dropped]);

  const list = useMemo(() => attempt(() => rosterSize(roster.value)), [roster.value]);
  const asked = {
    ...taskOf(params),
    input: inputOf(params),
    seed: params.seed,
    roster: list.problem ? '' : roster.value,
    strict: params.strict !== undefined,
    handIns: handIns.value,
  };
  const marking = useResult('mark', asked.handIns.length ? asked : undefined, Object.values(asked));
  const openRoster = (file: File) =>
    readText(file, true).then(
      (text) => (roster.value = text),
      (thrown) => notify(asProblem(thrown)),
    );
  return (
    <>
      <div class="drop-zone stack">
        <p>{t('class-drop')}</p>
        <div class="row">
          <Button primary label={t('class-files')} onClick={chooseFile} />
          <FileButton folder label={t('class-folder')} onFiles={(files) => (arriving.value = files)} />
          {asked.handIns.length > 0 && <Button label={t('class-clear')} onClick={() => (handIns.value = [])} />}
        </div>
      </div>
      <details open={params.seed !== undefined || undefined}>
        <summary>{list.value ? t('roster-count', { count: list.value }) : t('roster')}</summary>
        <div class="two-columns">
          <div class="stack">
            <TextBox
              code
              rows={5}
              label={t('roster-text')}
              value={roster.value}
              invalid={!!list.problem}
              onChange={(text) => (roster.value = text)}
            />
            <Alert problem={list.problem} />
            <FileButton label={t('input-open')} onFiles={([first]) => first && openRoster(first.file)} />
          </div>
          <Dealing params={params} listed={!!list.value} />
        </div>
      </details>
      <JobStatus job={gathering} />
      <JobStatus job={marking} />
      {marking.result && <Marks task={asked} report={marking.result} />}
    </>
  );
}
