// The Homework page: an assignment, and what is being checked against it.
import { checkSize, type InputInfo, inputInfo, rulesFromFile } from '../../shell/core/core.ts';
import { refuse } from '../../shell/core/errors.ts';
import { gameInfo, rulesOf } from '../../shell/core/games.ts';
import type { Dropped } from '../../shell/files/read.ts';
import type { Game } from '../../shell/game/game.ts';
import type { CommonIntent } from '../../shell/session/intents.ts';
import type { Change, PageProps } from '../../shell/session/page.ts';
import { type Params, parseChoice, parseFlag, parseNumber, printFlag, printUnless } from '../../shell/url/params.ts';
import type { HandIn } from './handIn.ts';
import type { Assignment } from './marker.ts';

const MODES = ['one', 'steps', 'class', 'tests'] as const;
export type Mode = (typeof MODES)[number];

/** What a link holds. */
export interface HomeworkScene {
  game: Game;
  /** As a link holds them. */
  rules: string;
  /** Nothing for the sample. */
  input: string | undefined;
  strict: boolean;
  mode: Mode;
  output: string | undefined;
  /** A line per step, for this case of the input. */
  log: string | undefined;
  case: number;
  /** The class seed, if inputs were dealt. */
  seed: string | undefined;
}

/** It stays in memory, and never reaches the address or the storage of a shared PC. */
interface ClassFiles {
  handIns: HandIn[];
  roster: string;
  /** Files that have been dropped but not yet read. */
  arriving: Dropped[] | undefined;
}

export interface HomeworkState extends HomeworkScene, ClassFiles {
  read: InputInfo;
}

export type HomeworkIntent =
  | { type: 'game'; game: Game }
  | { type: 'rules'; link: string }
  | { type: 'options'; options: Partial<Pick<HomeworkScene, 'mode' | 'strict' | 'case' | 'seed'>> }
  | { type: 'roster'; text: string; fromFile?: boolean }
  | { type: 'drop'; files: Dropped[] }
  | { type: 'handIns'; found: HandIn[] }
  | { type: 'clearHandIns' };

export type HomeworkProps = PageProps<HomeworkState, HomeworkIntent>;

export function assignmentOf({ game, rules }: HomeworkScene): Assignment {
  return { game: game.id, rules };
}

export function modesOf({ id, homework }: Game): Mode[] {
  if (gameInfo(id).header !== undefined) return ['tests'];
  return MODES.filter((mode) => mode !== 'steps' || ('output' in homework && homework.log));
}

export function inputOf({ input, game }: HomeworkScene): string {
  return input ?? gameInfo(game.id).sample;
}

function readInput({ game, rules, input }: HomeworkScene): InputInfo {
  rulesOf(game.id, rules);
  // Under a variant the sample may not be valid, which is no fault of a link that has no input.
  const isRead = input !== undefined && modesOf(game).includes('one');
  return isRead ? inputInfo(game.id, rules, input) : { notes: [], cases: 1 };
}

/** Throws if the rules or the input are refused. A mode or a case that no longer exists gives way to the first. */
function withScene(scene: HomeworkScene, previous: HomeworkState | undefined): HomeworkState {
  const isRead = previous?.game === scene.game && previous.rules === scene.rules && previous.input === scene.input;
  const read = isRead ? previous.read : readInput(scene);
  const modes = modesOf(scene.game);
  const { handIns = [], roster = '', arriving } = previous ?? {};
  const mode = modes.includes(scene.mode) ? scene.mode : (modes[0] ?? 'tests');
  return { ...scene, mode, case: scene.case > read.cases ? 1 : scene.case, read, handIns, roster, arriving };
}

export function openHomework(params: Params, games: Game[], previous?: HomeworkState): HomeworkState {
  const id = parseChoice(
    params,
    'game',
    games.map((game) => game.id),
  );
  const scene = {
    game: games.find((game) => game.id === id) as Game,
    rules: params.rules ?? '',
    input: params.in,
    strict: parseFlag(params, 'strict'),
    mode: MODES.find((mode) => mode === params.mode) ?? 'one',
    output: params.out,
    log: params.log,
    case: parseNumber(params, 'case', 1, 2 ** 31) ?? 1,
    seed: params.seed,
  };
  return withScene(scene, previous);
}

export function printHomework(scene: HomeworkScene, games: Game[]): Params {
  return {
    game: printUnless(scene.game.id, games[0]?.id ?? ''),
    in: scene.input,
    rules: printUnless(scene.rules, ''),
    strict: printFlag(scene.strict),
    mode: printUnless(scene.mode, 'one'),
    out: scene.output,
    log: scene.log,
    case: printUnless(scene.case, 1),
    seed: scene.seed,
  };
}

/** A file of the same path is replaced. */
function addHandIns(state: HomeworkState, found: HandIn[]): Change<HomeworkState> {
  const paths = new Set(found.map(({ path }) => path));
  const kept = state.handIns.filter(({ path }) => !paths.has(path));
  const next = { ...state, handIns: [...kept, ...found], arriving: undefined };
  if (kept.length === state.handIns.length) return { state: next, kind: 'display' };
  return replaceFiles(state, next, 'hand-ins-replaced');
}

/** Undoing it brings back what was replaced, beside whatever has been added since. */
function replaceFiles(
  before: HomeworkState,
  state: HomeworkState,
  notice: Change<unknown>['notice'],
): Change<HomeworkState> {
  const paths = new Set(before.handIns.map(({ path }) => path));
  const revert = (now: HomeworkState) => ({
    ...now,
    handIns: [...before.handIns, ...now.handIns.filter(({ path }) => !paths.has(path))],
  });
  return { state, kind: 'edit', notice, revert };
}

function withText(name: string, text: string): Partial<HomeworkScene> {
  if (name === 'in') return { input: text };
  checkSize(new Blob([text]).size, true);
  return name === 'log' ? { log: text } : { output: text, mode: 'one' };
}

/** Throws if the intent is refused. */
export function updateHomework(
  state: HomeworkState,
  intent: HomeworkIntent | CommonIntent,
): Change<HomeworkState> | undefined {
  const edit = (changes: Partial<HomeworkScene>): Change<HomeworkState> => ({
    state: withScene({ ...state, ...changes }, state),
    kind: 'edit',
  });
  switch (intent.type) {
    case 'game': {
      const fresh = {
        game: intent.game,
        rules: '',
        input: undefined,
        output: undefined,
        log: undefined,
        case: 1,
        strict: false,
      };
      return { ...edit(fresh), replaces: ['in', 'out', 'log'] };
    }
    case 'rules':
      return edit({ rules: intent.link });
    case 'rulesFile':
      if (!gameInfo(state.game.id).hasRules) refuse('rules-elsewhere');
      return { ...edit({ rules: rulesFromFile(state.game.id, intent.text) }), notice: 'rules-opened' };
    case 'text':
      return edit(withText(intent.name, intent.text));
    case 'options': {
      // Marking needs the seed, so dropping it can be undone.
      const dropsSeed = 'seed' in intent.options && intent.options.seed === undefined;
      return { ...edit(intent.options), kind: dropsSeed ? 'edit' : 'display' };
    }
    case 'roster': {
      const next = { ...state, roster: intent.text };
      if (!intent.fromFile || !state.roster) return { state: next, kind: 'display' };
      return {
        state: next,
        kind: 'edit',
        notice: 'roster-replaced',
        revert: (now) => ({ ...now, roster: state.roster }),
      };
    }
    case 'drop':
      return { state: { ...state, mode: 'class', arriving: intent.files }, kind: 'display' };
    case 'handIns':
      return addHandIns(state, intent.found);
    case 'clearHandIns':
      return replaceFiles(state, { ...state, handIns: [] }, 'hand-ins-cleared');
    case 'showInput':
      return { state, kind: 'display' };
  }
}
