// A diagnosis in words, with a way into each replay.

import type { Diagnosis, Explanation, Verdict } from '../../shell/core/core.ts';
import { copy } from '../../shell/files/files.ts';
import { explain, lookUp, t } from '../../shell/i18n/language.ts';
import { notify } from '../../shell/session/notices.ts';
import { show } from '../../shell/session/session.ts';
import { Alert, Button, Icon, Listing, Notes } from '../../shell/ui/controls.tsx';
import type { Route } from '../../shell/url/link.ts';
import type { Task } from './jobs.ts';

const names = (family: string, { ids }: Explanation) => ids.map((id) => lookUp(`${family}-${id}`)).join(' + ');

/** One table cell's worth. */
export function summary({ mistakes, readings, error, difference }: Diagnosis): string {
  if (error) return explain(error);
  const all = [...mistakes.map((why) => names('mistake', why)), ...readings.map((why) => names('point', why))];
  return all.join(t('or')) || (difference ? t('unexplained') : '');
}

/** Opens `input` at a step, beside the rules that the student's program follows if they are known. */
export function replay({ game, rules }: Task, input: string, step = 0, ghost?: string): void {
  const problem = show({
    route: game as Route,
    params: { in: input, rules: rules || undefined, vs: ghost, at: String(step) },
  });
  if (problem) notify(problem);
}

export function VerdictMark({ verdict }: { verdict: Verdict }) {
  const passes = verdict === 'accepted' || verdict === 'other-reading';
  return (
    <b class={passes ? 'good' : 'bad'}>
      <Icon name={passes ? 'check' : 'close'} /> {t(`verdict-${verdict}`)}
    </b>
  );
}

function Texts({ texts }: { texts: [string, string][] }) {
  return (
    <div class="texts">
      {texts.map(
        ([label, text]) =>
          text && (
            <div key={label}>
              <p class="soft small">{label}</p>
              <Listing text={text} />
            </div>
          ),
      )}
    </div>
  );
}

function Cause({ task, input, why, isReading }: { task: Task; input: string; why: Explanation; isReading?: boolean }) {
  const { example } = why;
  return (
    <div class="cause stack">
      <h2>{names(isReading ? 'point' : 'mistake', why)}</h2>
      {why.ids.map((id) => (
        <p key={id}>{isReading ? t('other-reading-of', { point: lookUp(`point-${id}`) }) : lookUp(`why-${id}`)}</p>
      ))}
      {example && (
        <Texts
          texts={[
            [t('small-input'), example.input],
            [t('expected'), example.right],
            [t(isReading ? 'with-reading' : 'with-mistake'), example.wrong],
          ]}
        />
      )}
      <div class="row">
        <Button
          primary
          icon="play"
          label={t('replay-parting', { step: why.step })}
          onClick={() => replay(task, input, why.step, why.rules)}
        />
        {example && (
          <Button label={t('replay-small')} onClick={() => replay(task, example.input, example.step, why.rules)} />
        )}
      </div>
    </div>
  );
}

export function Findings({ task, diagnosis }: { task: Task; diagnosis: Diagnosis }) {
  const { verdict, difference, mistakes, readings, probes, error, notes } = diagnosis;
  const input = difference?.input ?? '';
  return (
    <div class="stack findings">
      <p class="verdict" role="status">
        <VerdictMark verdict={verdict} />
      </p>
      <Alert problem={error} />
      <Notes notes={notes} />
      {difference && (
        <>
          <p>{t(`difference-${difference.kind}`, { case: difference.case })}</p>
          <Texts
            texts={[
              [t('expected'), difference.expected],
              [t('got'), difference.got],
            ]}
          />
          {(mistakes.length > 0 || !readings.length) && (
            <p>{mistakes.length ? t('fits', { count: mistakes.length }) : t('fits-none')}</p>
          )}
          {!mistakes.length && !readings.length && input && (
            <Button icon="play" label={t('replay-right')} onClick={() => replay(task, input)} />
          )}
        </>
      )}
      {probes.map((probe) => (
        <div key={probe.input} class="cause stack">
          <Texts
            texts={[
              [t('probe'), probe.input],
              ...mistakes.map((why, i): [string, string] => [names('mistake', why), probe.outputs[i] ?? '']),
            ]}
          />
          <Button label={t('copy-input')} onClick={() => copy(probe.input)} />
        </div>
      ))}
      {readings.map((why) => (
        <Cause key={why.rules} task={task} input={input} why={why} isReading />
      ))}
      {mistakes.map((why) => (
        <Cause key={why.rules} task={task} input={input} why={why} />
      ))}
    </div>
  );
}
