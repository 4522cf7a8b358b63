// A lesson on the class's commonest mistakes. It names no student, and quotes no one's code.

import type { Finding, Group } from '../../../core/core.ts';
import { attempt } from '../../../core/errors.ts';
import type { Game } from '../../../features/game/game.ts';
import { parsePosition } from '../../../features/game/position.ts';
import { reasonName } from '../../../features/judging/words.ts';
import type { Lesson, QuestionSlide, Slide } from '../../../features/lesson/lesson.ts';
import { type Task, titleOf } from '../../../features/statement/task.ts';
import { inWords, lookUp, t } from '../../../ui/i18n/language.ts';
import type { Row } from '../class/rows.ts';

const MISTAKES = 3;

/** What the rules say and what to do about it, without a word of any student's own. */
function adviceOf({ replay, what, why, hints, suspicion, wrongCase }: Finding): [why: string, hint: string] {
  if (wrongCase) return [hints.map(inWords).join(' '), ''];
  // With a replay the words are about the game. Otherwise they may quote the source or the output.
  const say = (message: Finding['why']) =>
    message && (replay || !(message.args.get('text') || message.args.get('got'))) ? inWords(message) : '';
  return [say(replay ? why : what), say(hints[suspicion ? 1 : 0])];
}

/** Asks for the step that the group got wrong, and then shows it beside theirs. */
function questionOn(game: Game, { replay = [], example }: Finding, reason: string): QuestionSlide {
  const { vs, log, mistakes, at, ...right } = Object.fromEntries(replay);
  const step = Math.max(1, Number(at) || 1);
  const params = { ...right, at: String(step - 1) };
  const position = parsePosition(game, params);
  const asks = [game.nextAsk?.(position), ...game.asks].flatMap((ask) => ask ?? []);
  const isFair = (ask: string) => !position.model.poll(ask, position.at).unfair;
  const other = vs === undefined ? undefined : attempt(() => parsePosition(game, { ...params, rules: vs })).value;
  const answerIn = ({ model, at }: typeof position, ask: string) => String(model.quiz(ask, at).right);
  const got = example?.got.split(/\s+/) ?? [];
  const missed = example?.expected.split(/\s+/).filter((word, i) => word !== got[i]) ?? [];
  const tells = (ask: string) =>
    other ? answerIn(other, ask) !== answerIn(position, ask) : missed.includes(answerIn(position, ask));
  const ask = asks.filter(isFair).find(tells) ?? asks.find(isFair);
  const after = JSON.parse(JSON.stringify({ vs, log, mistakes, at: String(step) }));
  const question = ask ? lookUp(`ask-${ask}`) : t('review-question');
  return { game: game.id, params: JSON.parse(JSON.stringify(params)), ask, after, question, reason, note: '' };
}

/** Where no question fits, the words are still about a game, so the class must see it. */
function pictureOf(game: Game, { replay = [], what }: Finding, reason: string): QuestionSlide {
  return { game: game.id, params: Object.fromEntries(replay), question: inWords(what), reason, note: '' };
}

function slidesOn(group: Group, number: number, task: Task, rows: Row[]): Slide[] {
  const { stage } = task.problem;
  const size = ({ example }: Finding) => example?.input.length ?? Number.MAX_SAFE_INTEGER;
  const findings = group.rows.flatMap((index) => rows[index]?.judgement?.findings[0] ?? []);
  const finding = findings.reduce((smallest, next) => (size(next) < size(smallest) ? next : smallest));
  const { replay, example } = finding;
  const [why, hint] = adviceOf(finding);
  const asked = stage && replay && example && attempt(() => questionOn(stage, finding, why)).value;
  const question = stage && replay && (asked || pictureOf(stage, finding, why));
  const all = rows.filter(({ verdict }) => verdict && verdict !== 'not-judged').length;
  const shown =
    example?.expected && t('review-example', { input: example.input.trim(), expected: example.expected.trim() });
  const advice = (question ? [hint] : [why, shown, hint]).filter(Boolean);
  const text = [
    t('review-count', { count: group.rows.length, all }),
    ...(advice.length || question ? advice : [t('review-look')]),
  ].join('\n\n');
  // Its name would give the answer away, so the question comes first.
  const summary: Slide = {
    kind: 'text',
    heading: t('review-heading', { number, name: reasonName(group.reason) }),
    text,
    note: '',
  };
  return question ? [question, summary] : [summary];
}

export function reviewLesson(task: Task, groups: Group[], rows: Row[]): Lesson {
  return {
    title: t('review-title', { title: titleOf(task) }),
    slides: groups.slice(0, MISTAKES).flatMap((group, i) => slidesOn(group, i + 1, task, rows)),
  };
}
