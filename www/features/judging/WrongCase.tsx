// The part of an answer file's finding that shows its first wrong case, and what would explain it.
import type { Params } from '../../app/links/params.ts';
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import type { Explanation, FailingInput, Finding } from '../../core/core.ts';
import { Button } from '../../ui/Button.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { Texts } from '../../ui/Verdict.tsx';
import { namesOf } from './words.ts';

interface CauseProps {
  explanation: Explanation;
  isReading?: boolean;
  /** Without `in`, the replay is of the wrong case. */
  replay(params: Params): void;
}

function Cause({ explanation: { ids, rules, step, example }, isReading, replay }: CauseProps) {
  const beside = { vs: rules, mistakes: isReading ? undefined : ids.join() };
  return (
    <div class="cause stack">
      <h2>{namesOf(isReading ? 'point' : 'mistake', ids)}</h2>
      {ids.map((id) => (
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
          label={t('replay-parting', { step })}
          onClick={() => replay({ ...beside, at: String(step) })}
        />
        {example && (
          <Button
            label={t('replay-small')}
            onClick={() => replay({ ...beside, in: example.input, at: String(example.step) })}
          />
        )}
      </div>
    </div>
  );
}

interface WrongCaseProps {
  finding: Finding;
  wrongCase: FailingInput;
  /** The problem's page. */
  route: string;
  send: Send;
}

export function WrongCase({
  finding: { mistakes, readings, probes, failedOn },
  wrongCase,
  route,
  send,
}: WrongCaseProps) {
  const replay = (params: Params) =>
    orNotice(send, { type: 'open', link: { route, params: { ...Object.fromEntries(failedOn ?? []), ...params } } });
  const isUnexplained = !mistakes.length && !readings.length;
  return (
    <>
      <Texts
        texts={[
          [t('expected'), wrongCase.expected],
          [t('got'), wrongCase.got],
        ]}
      />
      {mistakes.length > 0 && <p>{t('fits', { count: mistakes.length })}</p>}
      {isUnexplained && <p>{t('fits-none')}</p>}
      {isUnexplained && failedOn && <Button icon="play" label={t('replay-right')} onClick={() => replay({})} />}
      {probes.map((probe) => (
        <div key={probe.input} class="cause stack">
          <Texts
            texts={[
              [t('probe'), probe.input],
              ...mistakes.map(({ ids }, i): [string, string] => [namesOf('mistake', ids), probe.outputs[i] ?? '']),
            ]}
          />
          <Button label={t('copy-input')} onClick={() => send({ type: 'copy', text: probe.input })} />
        </div>
      ))}
      {readings.map((reading) => (
        <Cause key={reading.rules} explanation={reading} replay={replay} isReading />
      ))}
      {mistakes.map((mistake) => (
        <Cause key={mistake.rules} explanation={mistake} replay={replay} />
      ))}
    </>
  );
}
