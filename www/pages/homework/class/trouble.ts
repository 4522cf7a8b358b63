// What went wrong in a row, in words, whether it is an answer or a program.

import type { Params } from '../../../app/links/params.ts';
import type { Diagnosis, Finding } from '../../../core/core.ts';
import { namesOf } from '../../../features/judging/Findings.tsx';
import { inWords } from '../../../features/judging/judging.ts';
import { explain, lookUp, t } from '../../../ui/i18n/language.ts';
import { type Assignment, hasAnswers } from '../state/assignment.ts';
import type { Row } from './rows.ts';

export interface Trouble {
  /** What it is called. Students with the same one form a group. */
  name: string;
  /** Whether a lesson can be made of it. */
  isMistake: boolean;
  /** One line, for the table. */
  brief: string;
  /** What happened, and what the rules say. */
  sentences: string[];
  hint?: string | undefined;
  /** The smallest input found that shows it. */
  example?: { input: string; expected: string; got: string } | undefined;
  /** On the game's page, at the first wrong step. */
  replay?: Params | undefined;
}

function ofFinding(finding: Finding): Trouble {
  const { topic, what, why, probably, line, suspicion, hints, example, replay } = finding;
  const brief = line && !suspicion ? t('at-line', { line, cause: inWords(what) }) : inWords(what);
  const slip = line && suspicion && t('suspicion', { line, slip: inWords(suspicion) });
  const test = topic === 'output' && what.args.get('test');
  const general = (['build', 'crash', 'time'] as const).find((own) => own === topic);
  const ofTopic = general ? t(`group-${general}`) : t('group-topic', { topic: lookUp(`topic-${topic}`) });
  const mistake = probably && lookUp(`mistake-${probably}`);
  return {
    name: mistake || (test ? t('group-test', { test }) : ofTopic),
    isMistake: true,
    brief: mistake ? t('labelled', { label: mistake, value: brief }) : brief,
    sentences: [brief, why && inWords(why), slip].flatMap((own) => own || []),
    hint: hints[0] && inWords(hints[0]),
    example,
    replay: replay && Object.fromEntries(replay),
  };
}

function ofDiagnosis({ mistakes, readings, difference, error }: Diagnosis, rules: string): Trouble | undefined {
  if (error) return unmarked(explain(error));
  if (!difference) return undefined;
  const [cause] = [...mistakes, ...readings];
  const rivals = mistakes.length ? mistakes.map((own) => namesOf('mistake', own)) : [];
  const name = cause && !rivals.length ? namesOf('point', cause) : rivals.join(t('or')) || t('unexplained');
  const small = cause?.example;
  const example = small ? { input: small.input, expected: small.right, got: small.wrong } : difference;
  const shown = { in: example.input, rules: rules || undefined };
  const beside = { vs: cause?.rules, mistakes: mistakes[0]?.ids.join(), at: (small ?? cause)?.step.toString() };
  const why = mistakes[0]?.ids.map((id) => lookUp(`why-${id}`)).join(' ');
  const wrongCase = t(`difference-${difference.kind}`, { case: difference.case });
  return {
    name,
    isMistake: mistakes.length > 0,
    brief: name,
    sentences: [
      mistakes.length
        ? t('code-probably', { mistake: name })
        : cause
          ? t('other-reading-of', { point: name })
          : wrongCase,
    ],
    hint: why ?? (cause ? undefined : t('slip-follow')),
    example,
    replay: example.input ? { ...shown, ...beside } : undefined,
  };
}

const unmarked = (brief: string, verdict: 'unreadable' | 'not-judged' = 'unreadable'): Trouble => ({
  name: t(`verdict-${verdict}`),
  isMistake: false,
  brief,
  sentences: [brief],
});

/** Nothing for a row that is right, missing or still waiting. */
export function troubleOf(row: Row, assignment: Assignment): Trouble | undefined {
  const { files, rivals, flaw, source, judgement, diagnosis, failure } = row;
  const [finding] = judgement?.findings ?? [];
  if (flaw) return unmarked(t(`flaw-${flaw}`));
  if (failure) return unmarked(t('marking-broke', { detail: failure }), 'not-judged');
  if (row.isSplit) return unmarked(t('program-is-split'), 'not-judged');
  if (files.length && !rivals.length) return unmarked(t(hasAnswers(assignment) ? 'no-answer-file' : 'no-program-file'));
  if (source) return finding && { ...ofFinding(finding), isMistake: finding.fails };
  if (diagnosis) return ofDiagnosis(diagnosis, assignment.rules);
  return files.length ? unmarked(t('no-dealt-input'), 'not-judged') : undefined;
}

export function briefOf(row: Row, assignment: Assignment): string {
  return row.perhaps ? t('perhaps-handed-in', { file: row.perhaps.path }) : (troubleOf(row, assignment)?.brief ?? '');
}

export interface Group {
  name: string;
  rows: Row[];
  /** That of the first row. */
  trouble: Trouble;
}

/** The rows that did not pass, the largest group first. */
export function groupsOf(rows: Row[], assignment: Assignment): Group[] {
  const groups = new Map<string, Group>();
  for (const row of rows.filter(({ ownScore }) => ownScore !== 100)) {
    const trouble = troubleOf(row, assignment);
    if (!trouble) continue;
    const group = groups.get(trouble.name) ?? { name: trouble.name, rows: [], trouble };
    groups.set(trouble.name, group);
    group.rows.push(row);
  }
  return [...groups.values()].sort((a, b) => b.rows.length - a.rows.length);
}
