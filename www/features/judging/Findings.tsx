// A diagnosis in words, with a way into each replay.

import { type Params, printUnless } from '../../app/links/params.ts';
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import type { Diagnosis, Explanation } from '../../core/core.ts';
import { Button } from '../../ui/Button.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { Alert, Notes } from '../../ui/Text.tsx';
import { Texts, VerdictMark } from '../../ui/Verdict.tsx';
import type { GameAndRules } from './marker.ts';

interface Context {
  assignment: GameAndRules;
  send: Send;
}

export const namesOf = (family: string, { ids }: Explanation) => ids.map((id) => lookUp(`${family}-${id}`)).join(' + ');

/** Opens the game under the assignment's rules. */
export function replay(send: Send, { game, rules }: GameAndRules, params: Params): void {
  orNotice(send, { type: 'open', link: { route: game, params: { ...params, rules: printUnless(rules, '') } } });
}

function Cause({
  assignment,
  send,
  input,
  why,
  isReading,
}: Context & { input: string; why: Explanation; isReading?: boolean }) {
  const { example } = why;
  const mistakes = isReading ? undefined : why.ids.join();
  const watch = (text: string, step: number) =>
    replay(send, assignment, { in: text, vs: why.rules, mistakes, at: String(step) });
  return (
    <div class="cause stack">
      <h2>{namesOf(isReading ? 'point' : 'mistake', why)}</h2>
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
          onClick={() => watch(input, why.step)}
        />
        {example && <Button label={t('replay-small')} onClick={() => watch(example.input, example.step)} />}
      </div>
    </div>
  );
}

export function Findings({ assignment, send, diagnosis }: Context & { diagnosis: Diagnosis }) {
  const { verdict, difference, mistakes, readings, probes, error, notes } = diagnosis;
  const input = difference?.input ?? '';
  return (
    <div class="stack findings">
      <p class="verdict" role="status">
        <VerdictMark code={verdict} />
      </p>
      <Alert error={error} />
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
            <Button icon="play" label={t('replay-right')} onClick={() => replay(send, assignment, { in: input })} />
          )}
        </>
      )}
      {probes.map((probe) => (
        <div key={probe.input} class="cause stack">
          <Texts
            texts={[
              [t('probe'), probe.input],
              ...mistakes.map((why, i): [string, string] => [namesOf('mistake', why), probe.outputs[i] ?? '']),
            ]}
          />
          <Button label={t('copy-input')} onClick={() => send({ type: 'copy', text: probe.input })} />
        </div>
      ))}
      {readings.map((why) => (
        <Cause key={why.rules} assignment={assignment} send={send} input={input} why={why} isReading />
      ))}
      {mistakes.map((why) => (
        <Cause key={why.rules} assignment={assignment} send={send} input={input} why={why} />
      ))}
    </div>
  );
}
