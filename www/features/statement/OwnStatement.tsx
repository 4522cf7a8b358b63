// A teacher's own problem, to read.
import type { Send } from '../../app/session/intents.ts';
import { t } from '../../ui/i18n/language.ts';
import { Markdown } from '../../ui/Markdown.tsx';
import type { OwnProblem } from './ownProblem.ts';
import { SampleTexts } from './SampleTexts.tsx';

export function OwnStatement({ own: { statement, samples, judging }, send }: { own: OwnProblem; send: Send }) {
  const { fileNames, timeMs, memoryMib } = judging;
  const limits = [
    fileNames?.input && t('own-reads', { name: fileNames.input }),
    fileNames?.output && t('own-writes', { name: fileNames.output }),
    timeMs && t('own-time', { ms: timeMs }),
    memoryMib && t('own-memory', { mib: memoryMib }),
  ].filter(Boolean);
  return (
    <>
      {limits.length > 0 && (
        <p class="notes row limits">
          {limits.map((limit) => (
            <span key={limit}>{limit}</span>
          ))}
        </p>
      )}
      <Markdown text={statement} />
      {samples.length > 0 && (
        <section class="part part-sample">
          <h2>{t('part-sample')}</h2>
          {samples.map((sample, index) => (
            <SampleTexts key={index} {...sample} send={send} />
          ))}
        </section>
      )}
    </>
  );
}
