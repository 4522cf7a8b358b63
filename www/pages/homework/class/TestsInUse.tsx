// The tests of the teacher's own problem: which they are, how they are judged, and why they cannot be used.
import type { ClassFile, CustomProblem, Pack } from '../../../core/core.ts';
import { inSequence, inWords, t } from '../../../ui/i18n/language.ts';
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
  return inSequence(sentences);
}

function refusalOf({ refusal, flawed }: Pack, files: ClassFile[]): string | undefined {
  const { path, flaw } = files[flawed ?? -1] ?? {};
  if (refusal) return t('pack-refused', { cause: inWords(refusal) });
  return path && flaw && t('test-refused', { file: path, cause: t(`flaw-${flaw}`) });
}

export function TestsInUse({ marking: { own, tests } }: ClassProps) {
  if (!tests) return null;
  const refusal = own && refusalOf(own.pack, tests);
  const isUsable = !!own?.custom.tests.length;
  return (
    <>
      {isUsable && <p class="notes">{summaryOf(own.pack, own.custom, tests)}</p>}
      {!isUsable && !refusal && <p class="differences">{t('tests-wanted')}</p>}
      {refusal && (
        <p role="alert" class="error">
          {refusal}
        </p>
      )}
      {own?.pack.unanswered.slice(0, MOST_NAMED).map((input) => (
        <p key={input} class="differences">
          {t('test-without-answer', { file: tests[input]?.path ?? '' })}
        </p>
      ))}
    </>
  );
}
