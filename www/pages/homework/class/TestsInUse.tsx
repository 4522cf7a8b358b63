// The tests of the teacher's own problem: which they are, how they are judged, and why they cannot be used.
import { type ClassFile, type CustomProblem, fileNamesOf, type Pack } from '../../../core/core.ts';
import { inWords } from '../../../features/judging/words.ts';
import { Select, TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import type { ClassProps } from './marking.ts';

/** So many folders, or inputs with no answer, are named. */
const MOST_NAMED = 3;

function summaryOf({ tests, judge }: Pack, { marking }: CustomProblem, files: ClassFile[]): string {
  const folders = [...new Set(tests.map(({ input }) => files[input ?? -1]?.path.replace(/\/[^/]*$/, '') ?? ''))];
  const source = folders.slice(0, MOST_NAMED).join(', ') + (folders.length > MOST_NAMED ? '…' : '');
  const { input, output } = marking.fileNames;
  const sentences = [
    t('in-use-tests', { count: tests.length, source }),
    judge ? t('pack-settings', { judge }) : t('in-use-plain-tests'),
    input && t('in-use-input-file', { name: input }),
    output && t('in-use-output-file', { name: output }),
  ];
  return sentences.filter(Boolean).join(' ');
}

function refusalOf({ refusal, flawed }: Pack, files: ClassFile[]): string | undefined {
  const { path, flaw } = files[flawed ?? -1] ?? {};
  if (refusal) return t('pack-refused', { cause: inWords(refusal) });
  return path && flaw && t('test-refused', { file: path, cause: t(`flaw-${flaw}`) });
}

export function TestsInUse({ state: { store }, marking: { marked, files, pack, custom } }: ClassProps) {
  if (!marked) return null;
  const names = marked.sorted.packs.map(({ name }): [string, string] => [name, name]);
  const refusal = pack && refusalOf(pack, files);
  const requireName = (fileName: string) =>
    fileName.trim() && !fileNamesOf(fileName) ? { message: 'file-name-refused' } : store.decide({ fileName });
  return (
    <>
      {names.length > 1 && (
        <div class={pack ? 'row' : 'differences'}>
          <Select
            label={t('pack-choose', { count: names.length })}
            value={pack?.name ?? '/'}
            options={pack ? names : [['/', t('pack-unchosen')], ...names]}
            onCommit={(problemName) => store.chooseProblem(problemName)}
          />
        </div>
      )}
      {pack && custom && <p class="notes">{summaryOf(pack, custom, files)}</p>}
      {!custom && !refusal && (pack || !names.length) && <p class="differences">{t('tests-wanted')}</p>}
      {refusal && (
        <p role="alert" class="error">
          {refusal}
        </p>
      )}
      {pack?.unanswered.slice(0, MOST_NAMED).map((input) => (
        <p key={input} class="differences">
          {t('test-without-answer', { file: files[input]?.path ?? '' })}
        </p>
      ))}
      {custom && !pack?.marking.fileNames.input && (
        <div class="row fields required-name">
          <TextField
            label={t('file-name-required')}
            placeholder={t('file-name-example')}
            value={store.decisions.value.fileName ?? ''}
            onCommit={requireName}
          />
        </div>
      )}
    </>
  );
}
