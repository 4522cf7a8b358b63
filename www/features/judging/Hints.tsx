// Hints for a program, each telling more than the last: the rule, the line, what happens there, and a blank to fill.
import type { ComponentChild } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Finding } from '../../core/core.ts';
import type { Mend } from '../../runners/suspects/mend.ts';
import { inWords, lookUp, t } from '../../ui/i18n/language.ts';
import { Translatable } from '../../ui/Text.tsx';
import type { SuspectSearch } from '../stepping/SuspectSearch.ts';
import { quotedLine } from './words.ts';
import './hints.css';

export interface LineHelp {
  search: SuspectSearch;
  /** Whether the last hint, which shows where to write, may be given. */
  showsBlank: boolean;
}

export function LineHint({ text, lines: [line, ...others] }: { text: string; lines: number[] }) {
  if (!line) return t('hint-no-suspect');
  return (
    <>
      {t('hint-line', { line })} <code class="quoted-line">{quotedLine(text, line)}</code>
      {others.length > 0 &&
        ` ${t('hint-other-lines', { lines: others.map((other) => t('hint-other-line', { line: other })).join(t('list-separator')) })}`}
    </>
  );
}

function Blank({ mend: { form, line, pieces, toLine = 0 } }: { mend: Mend }) {
  const blank = <span class="blank" role="img" aria-label={t('hint-blank')} />;
  const marked = (wrong: string) =>
    ({ fill: blank, insert: blank, remove: <s>{wrong}</s>, move: <b>{wrong}</b> })[form];
  return (
    <>
      {t(`hint-${form}`, { line, to: toLine })}
      <code class="quoted-line" data-testid="blank">
        {pieces.map((piece, index) => (index % 2 ? marked(piece) : piece))}
      </code>
    </>
  );
}

/** Those that can be given so far. The last is a word of patience if the next is still being worked out. */
function lineHints({ search, showsBlank }: LineHelp): { hints: ComponentChild[]; isPending: boolean } {
  const [lines, mend] = [search.lines.value, search.mend.value];
  if (!lines) return { hints: [t('suspects-looking')], isPending: true };
  const line = <LineHint text={search.source.text} lines={lines} />;
  if (!lines.length) return { hints: [line], isPending: false };
  if (!mend) return { hints: [line, t(mend === null ? 'hint-no-mend' : 'hint-confirming')], isPending: mend !== null };
  const { kind, subject, quotient = 'none' } = mend;
  const cause = lookUp(`change-${kind}`, { text: subject, quotient, language: search.source.language });
  const blank = showsBlank && mend.changedText !== undefined ? [<Blank key="blank" mend={mend} />] : [];
  return { hints: [line, cause, ...blank], isPending: false };
}

/** The first `given` hints, and whether there is another to ask for. */
export function useHints(finding: Finding, help: LineHelp | undefined, given: number) {
  const ofRule = finding.hints.map((hint) => <Translatable key={hint.id} text={inWords(hint)} />);
  const { hints: ofLine = [], isPending = false } = help ? lineHints(help) : {};
  // Each is worked out while the hint before it is being read.
  useEffect(() => {
    if (given > ofRule.length) help?.search.confirm();
    else if (given) void help?.search.start();
  }, [given, help?.search]);
  const all = [...ofRule, ...ofLine];
  const list = all.slice(0, given).map((hint, index) => (
    <p key={index} class="given-hint" data-testid="hint" aria-busy={isPending && index === all.length - 1}>
      <b>{index + 1}</b> {hint}
    </p>
  ));
  return { list, hasAny: all.length > 0, hasMore: given < all.length };
}
