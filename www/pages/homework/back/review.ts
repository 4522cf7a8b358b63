// A lesson on the class's commonest mistakes. It names no student, and quotes no one's code.
import { attempt } from '../../../shell/core/errors.ts';
import type { Game } from '../../../shell/game/game.ts';
import { parsePosition } from '../../../shell/game/position.ts';
import { lookUp, t } from '../../../shell/i18n/language.ts';
import { inWords } from '../../code/judging.ts';
import type { Lesson, QuestionSlide, Slide } from '../../lessons/lesson.ts';
import { type Assignment, titleOf } from '../assignment.ts';
import type { Row } from '../class/rows.ts';
import type { Group, Trouble } from '../class/trouble.ts';

const MISTAKES = 3;

/** What can be said of a group without a word of any student's own. */
function adviceOf({ rows, trouble }: Group): string[] {
  const [finding] = rows[0]?.judgement?.findings ?? [];
  if (!finding) return [trouble.hint ?? ''];
  const isQuoteless = ({ args }: (typeof finding.hints)[number]) => !args.get('text') && !args.get('got');
  // With a replay, the words are about the game and not about the source.
  const told = finding.replay ? [finding.why] : [finding.what, finding.why];
  const hints = finding.hints.slice(finding.suspicion ? 1 : 0);
  return [...told, hints[0]].flatMap((own) => (own && isQuoteless(own) ? inWords(own) : []));
}

/** Asks for the step that the group got wrong, and then shows it beside theirs. */
function questionOn(game: Game, { replay, example }: Trouble, reason: string): QuestionSlide {
  const { vs, log, mistakes, at, ...right } = replay ?? {};
  const step = Math.max(1, Number(at) || 1);
  const params = { ...right, at: String(step - 1) };
  const position = parsePosition(game, params);
  const asks = [game.nextAsk?.(position), ...game.asks].flatMap((ask) => ask ?? []);
  const isFair = (ask: string) => !position.model.poll(ask, position.at).unfair;
  const other = vs === undefined ? undefined : attempt(() => parsePosition(game, { ...params, rules: vs })).value;
  const answerIn = (own: typeof position, ask: string) => String(own.model.quiz(ask, own.at).right);
  const got = example?.got.split(/\s+/) ?? [];
  const missed = example?.expected.split(/\s+/).filter((word, i) => word !== got[i]) ?? [];
  const tells = (ask: string) =>
    other ? answerIn(other, ask) !== answerIn(position, ask) : missed.includes(answerIn(position, ask));
  const ask = asks.filter(isFair).find(tells) ?? asks.find(isFair);
  const after = JSON.parse(JSON.stringify({ vs, log, mistakes, at: String(step) }));
  const question = ask ? lookUp(`ask-${ask}`) : t('review-question');
  return { game: game.id, params: JSON.parse(JSON.stringify(params)), ask, after, question, reason, note: '' };
}

function slidesOn(group: Group, number: number, { game }: Assignment, all: number): Slide[] {
  const { name, rows, trouble } = group;
  const { replay, example } = trouble;
  const advice = adviceOf(group).join(' ');
  const count = t('review-count', { count: rows.length, all });
  const question = game && replay && attempt(() => questionOn(game, trouble, `${count} ${advice}`)).value;
  const shown =
    example?.expected && t('review-example', { input: example.input.trim(), expected: example.expected.trim() });
  const text = [count, !question && shown, advice].filter(Boolean).join('\n\n');
  // Its name would give the answer away, so the question comes first.
  const summary: Slide = { kind: 'text', heading: t('review-heading', { number, name }), text, note: '' };
  return question ? [question, summary] : [summary];
}

export function reviewLesson(assignment: Assignment, groups: Group[], rows: Row[]): Lesson {
  const all = rows.filter(({ verdict }) => verdict).length;
  return {
    title: t('review-title', { title: titleOf(assignment) }),
    slides: groups.slice(0, MISTAKES).flatMap((group, i) => slidesOn(group, i + 1, assignment, all)),
  };
}
