// What the shell asks of every game, whichever it is.
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { everythingIn, open } from '../../tests/unit/helpers.ts';
import { gameInfo, gameList, levelsOf, rulesOf } from '../core/games.ts';
import { choicesOf } from '../features/game/question.ts';
import { describeRules, settingLabel, valueLabel } from '../features/game/rules.ts';
import { LEVEL_NUMBERS } from '../features/level/LevelPips.tsx';
import { endingOf, openLevel, printLevel, updateLevel } from '../features/level/level.ts';
import { lookUp } from '../ui/i18n/language.ts';
import { allGames } from './index.ts';

/** Every object that can be reached from `value`. */
function reachable(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value) || ArrayBuffer.isView(value)) return found;
  found.add(value);
  for (const part of Object.values(value)) reachable(part, found);
  return found;
}

test('the page has the games that the core has', () => {
  expect(allGames().map(({ id }) => id)).toEqual(
    gameList()
      .map(({ name }) => name)
      .sort(),
  );
});

describe.each(allGames())('$id', (game) => {
  const { sample } = gameInfo(game.id);
  const { settings } = rulesOf(game.id, '');

  test('its folder has its name', () => expect(existsSync(`www/games/${game.id}/index.ts`)).toBe(true));

  /** The game on each of its examples, from the first step. */
  const examples = () =>
    game.examples.map((example) => {
      const page = open(game.id);
      expect(page.send({ type: 'example', example })).toBeUndefined();
      page.send({ type: 'seek', to: 0 });
      return page;
    });
  const withSteps = () => examples().filter((page) => page.state().model.length > 0);

  test('its bare link is the sample, under the problem’s own rules', () => {
    const page = open(game.id);
    expect([page.params(), page.screen().differences]).toEqual([{}, []]);
    expect(page.screen().input.text()).toBe(sample);
  });

  test('a scene is printed as it is parsed, and its link opens the same screen', () => {
    for (const page of examples()) {
      page.send({ type: 'forward' });
      const { scene } = page.state();
      expect(game.parse(game.print(scene))).toEqual(scene);
      expect(everythingIn(open(game.id, page.params()).screen())).toBe(everythingIn(page.screen()));
    }
  });

  test('forward moves, and back undoes it', () => {
    expect(withSteps()).not.toEqual([]);
    for (const page of withSteps()) {
      const start = everythingIn(page.screen());
      page.send({ type: 'forward' });
      expect(page.screen().timeline.at).toBe(1);
      expect(page.screen().view.log.row(1)).toHaveLength(page.screen().view.log.headings.length);
      expect(everythingIn(page.screen().view.frame)).not.toBe(JSON.stringify(JSON.parse(start).view.frame));
      page.send({ type: 'back' });
      expect(everythingIn(page.screen())).toBe(start);
    }
  });

  test('a refused input is kept as a draft, beside the last good game', () => {
    const page = open(game.id);
    for (const text of ['1 ? !', '']) {
      expect(page.send({ type: 'text', name: 'in', text })).toHaveProperty('cause');
      expect(page.draft()).toMatchObject({ text, error: { cause: {} } });
      expect(page.params()).toEqual({ tab: 'input' });
    }
  });

  test('an input can be undone', () => {
    const page = open(game.id);
    page.send({ type: 'text', name: 'in', text: ` ${sample}` });
    expect(page.params().in).toBe(` ${sample}`);
    page.send({ type: 'undo' });
    expect(page.params()).toEqual({});
  });

  test('while presenting, a view is handed no answer, no later step and no way into the core', () => {
    for (const page of withSteps()) {
      const { model } = page.state();
      page.send({ type: 'present', on: true });
      const { view, timeline, answer, notes } = page.screen();
      expect([answer ?? 'hidden', timeline.marks.length, notes, view.log.row(1)]).toEqual(['hidden', 0, [], undefined]);
      const objects = [...reachable(view.frame)];
      expect(objects.filter((object) => object === model || 'free' in object || 'core' in object)).toEqual([]);
      for (const text of model.answer?.cases ?? []) expect(everythingIn(view)).not.toContain(JSON.stringify(text));
    }
  });

  test.skipIf(!game.levels)('each level opens unwon, is won by its solution, and has a link', () => {
    expect(levelsOf(game.id)).toHaveLength(LEVEL_NUMBERS.length);
    for (const number of LEVEL_NUMBERS) {
      const level = openLevel(game, { level: String(number) });
      expect(endingOf(level)).toBeUndefined();
      const shown = updateLevel(level, { type: 'show', motion: 'jump' });
      expect(printLevel(shown)).toEqual({ level: String(number) });
      const solved = openLevel(game, printLevel({ ...shown, isShown: false }));
      expect(solved.outcome.isWon, `level ${number}`).toBe(true);
    }
  });

  test('whatever a lesson can ask has a wording, an answer and labels', () => {
    const [page] = withSteps();
    for (const ask of game.asks) {
      const quiz = page.state().model.quiz(ask, 0);
      expect(lookUp(`ask-${ask}`)).not.toBe(`ask-${ask}`);
      expect(quiz.right).not.toEqual([]);
      expect(choicesOf(game, quiz)).toHaveLength(quiz.choices.length);
    }
  });

  test.skipIf(!settings.length)('every setting has words, is named once changed, and is reset by one press', () => {
    for (const setting of settings) {
      expect(settingLabel(game, setting.key)).not.toMatch(/^setting-/);
      for (const choice of setting.choices) expect(valueLabel(game, setting, choice)).not.toMatch(/^setting-/);
      const values = setting.max ? [setting.min, setting.max].map(String) : setting.choices;
      const other = values.find((value) => value !== setting.value);
      if (!other) continue;
      const page = open(game.id);
      const link = `${setting.key}:${other}`;
      expect(page.send({ type: 'rules', link }), link).toBeUndefined();
      expect(page.screen().differences).toEqual([describeRules(game, '', link)[0]]);
      page.send({ type: 'example', example: game.examples[0] });
      expect(page.params().rules).toBe(link);
      page.send({ type: 'reset' });
      expect([page.screen().differences, page.params().rules]).toEqual([[], undefined]);
    }
  });
});
