// The judge's checks, one input after another.
import { useMemo } from 'preact/hooks';
import { libraries } from '../../core/core.ts';
import { judgementOf, NO_BUILD, type Runs } from '../../features/judging/judging.ts';
import { Report } from '../../features/judging/Report.tsx';
import { Button } from '../../ui/Button.tsx';
import { DraftBox } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Listing } from '../../ui/Text.tsx';
import type { PanelProps } from './state.ts';

/** Inputs, each with what was printed for it. They are kept as a draft, and so survive a reload. */
type Pasted = [string, string][];

export function PasteForChecks(props: PanelProps) {
  const { state, drafts, send } = props;
  const { problem, exact, rules, samples } = state;
  const [kept, printed] = [drafts.hand?.text ?? '[]', drafts.printed?.text ?? ''];
  const [pasted, judgement] = useMemo(() => {
    const all: Pasted = JSON.parse(kept);
    const runs: Runs = new Map(all.map(([input, text]) => [input, { end: 'exited', printed: text, files: [] }]));
    return [all, judgementOf(problem.id, { exact, rules, effort: 'by-hand', custom: samples }, NO_BUILD, runs)];
  }, [kept, exact, rules, samples]);
  const type = (text: string) => send({ type: 'draft', name: 'printed', draft: { text } });
  const keep = (all: Pasted, inBox = '') => {
    send({ type: 'draft', name: 'hand', draft: { text: JSON.stringify(all) } });
    type(inBox);
  };
  const download = (name: string, content: string) => (
    <Button label={t('header-download', { name })} onClick={() => send({ type: 'save', name, content })} />
  );
  const input = judgement.wanted?.input;
  const { header } = problem;
  const last = pasted.at(-1);
  const back = last && (
    <>
      <Button label={t('code-hand-back')} onClick={() => keep(pasted.slice(0, -1), last[1])} />
      <Button label={t('code-hand-again')} onClick={() => send({ type: 'discardDraft', name: 'hand' })} />
    </>
  );
  return (
    <>
      {input === undefined && <div class="row">{back}</div>}
      <Report {...props} judgement={judgement} isDone>
        {input !== undefined && (
          <>
            {!last && <p>{t('code-hand-about')}</p>}
            {!last && header && (
              <div class="row">
                <p>{t('code-hand-library')}</p>
                {libraries(problem.id).map(({ name, text }) => download(name, text))}
              </div>
            )}
            <h2>{t(header ? 'code-hand-live' : 'code-hand-run', { number: pasted.length + 1 })}</h2>
            <Listing text={input} />
            <div class="row">
              <Button label={t('copy-input')} onClick={() => send({ type: 'copy', text: input })} />
              {!header && download(samples?.marking.fileNames.input ?? 'in.txt', input)}
            </div>
            <DraftBox code rows={4} label={t('code-hand-paste')} value={printed} draft={undefined} onType={type} />
            <div class="row">
              <Button primary label={t('check')} onClick={() => keep([...pasted, [input, printed]])} />
              {back}
            </div>
          </>
        )}
      </Report>
    </>
  );
}
