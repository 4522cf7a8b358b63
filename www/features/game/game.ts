// What a game gives the pages. They do the rest, once for all games.
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Params } from '../../app/links/params.ts';
import type { Bout, Gesture, HousePlayer, LevelOutcome, Note, Poll, Quiz } from '../../core/core.ts';
import type { InputError } from '../../core/errors.ts';
import type { Label } from '../../ui/i18n/language.ts';
import type { Shortcut } from '../../ui/keys.ts';
import type { Motion, Playable } from '../../ui/playback/playback.ts';
import type { Comparison, Scene } from './scene.ts';

/** What the core computed from a scene. A model knows how the game ends, so no view is ever given one. */
export interface Model extends Playable {
  /** Where the timeline stands if the link does not say. */
  start: number;
  /** The length that the input suggests, if the true one would give the end away. */
  apparentLength?: number;
  /** The timeline ends only because the user has yet to move. */
  awaitsMove?: boolean;
  /** The share of a step that plays before the words may tell how it went. */
  suspense?: number | undefined;
  /** The rows of the log, if the timeline is showing something else. */
  logLength?: number;
  /** Notable steps, rising. */
  marks: Uint32Array;
  notes: Note[];
  /** For a game with a text to hand in: the answer to each case, and which of them is on the stage. */
  answer?: { cases: string[]; onStage: number };
  /** The second run's result, if the scene has a comparison. */
  compared?: { answer: string; firstDifference: number | undefined } | undefined;
  /** Roughly how many characters the input has as text. */
  inputSize: number;
  /** The input as text, even if the scene makes it some other way. */
  inputText(): string;
  /** The input made to fit other rules, if it does not. */
  inputFor?(rules: string): string | undefined;
  quiz(ask: string, at: number): Quiz;
  /** The same question for a show of hands. */
  poll(ask: string, at: number): Poll;
}

/** A game after some steps. */
export interface Position<S extends Scene = Scene, M extends Model = Model> {
  scene: S;
  model: M;
  at: number;
}

/** Who is looking, and what they may see. */
export interface Audience {
  /** Nothing may give away what comes after `at`, nor how it should be played. */
  hidden: boolean;
  /** Whether the viewer asked for a hint at this position. */
  peeking: boolean;
  /** Only `play` takes moves. A `card` is a small picture on the home page, and a `replay` a program's run in Code. */
  place: 'play' | 'lesson' | 'paper' | 'card' | 'replay';
  /** While a question is up: what is asked, if the core marks it, and whether it has been answered. */
  question?: { ask: string | undefined; isOpen: boolean } | undefined;
  /** In a level: whether it has ever been won, and how this try has ended. */
  level?: { number: number; isBeaten: boolean; outcome: LevelOutcome | undefined } | undefined;
}

/** The result of a move. */
export interface SceneChange<S extends Scene = Scene> {
  scene: S;
  /** The step to show. By default a different game opens at its start, and the same game stays where it is. */
  at?: number | undefined;
  motion?: Motion;
  /** The move brings its own input, which replaces the user's. */
  replacesInput?: boolean;
  /** Says what was changed, with an offer to undo it. */
  notice?: Label | undefined;
  /** The new game is to be played live, which ends predict mode. */
  takesMoves?: boolean;
  /** The move opens the Why tab. */
  explains?: boolean;
}

export interface Log {
  headings: Label[];
  /** Returns undefined for a step that may not be shown. */
  row(step: number): string[] | undefined;
}

/** What a view can ask for in any game. */
export type ViewIntent =
  | { type: 'seek'; to: number }
  | { type: 'rules'; link: string }
  | { type: 'compare'; comparison: Comparison | undefined }
  | { type: 'predict'; on: boolean }
  | { type: 'reveal' }
  | { type: 'peek' }
  | { type: 'answer'; guess: string }
  | { type: 'save'; name: string; content: string };

/** All that a view is given. */
export interface View<Frame = unknown, Move = unknown>
  extends Pick<Audience, 'hidden' | 'place' | 'question' | 'level'> {
  /** The game's own account of what may be shown. */
  frame: Frame;
  at: number;
  /** How far step `at` has played out, from 0 to 1. */
  progress: ReadonlySignal<number>;
  log: Log;
  rules: RulesView;
  predicting: boolean;
  /** A live move is still being answered. */
  replying: boolean;
  play(move: Move): InputError | undefined;
  send(intent: ViewIntent): InputError | undefined;
}

export interface RulesView extends Pick<Scene, 'comparison'> {
  game: GameWords;
  link: string;
  /** What the two runs of a comparison are called. */
  names: [string, string] | undefined;
}

/** An output to imitate, and a log with a line per step. */
export interface AnswerWords {
  output: string;
  log?: { label: Label; example: string };
}

/** The parts of a game that only name things. */
export interface GameWords {
  /** Its name in the core's list. */
  id: string;
  name: Label;
  shortName?: Label;
  /** For settings and their values that have no message `setting-<key>` or `setting-<key>-<value>`. */
  settingLabel?(key: string): string | undefined;
  /** The label for a switch that has been turned off. */
  offLabel?(key: string): string | undefined;
  valueLabel?(key: string, value: string): string | undefined;
  /** What its statement needs of the rules in force, beyond each setting's value. */
  statementWords?(rules: { game: Pick<GameWords, 'id'>; link: string }): Record<string, string>;
  /** For a choice in a question that is a code rather than its own name. */
  choiceLabel?(choice: string): string | undefined;
  /** What Homework shows for the game: an example output and log, or a description of its test set. */
  homework: AnswerWords | { about: Label };
}

export interface Example<S extends Scene = Scene> {
  name: Label;
  scene: Partial<S>;
  at?: number;
}

/** What any slide may say of its place in a lesson. */
export interface Planned {
  minutes?: number | undefined;
  /** It is left off the worksheet, where it would answer another question or be answered by one. */
  offPaper?: boolean | undefined;
}

/** One of a game's questions on its problem. Its sentences are `lesson-<game>-<number>-question` and so on. */
export interface ReadySlide extends Planned {
  params: Params;
  /** What the core marks. */
  ask?: string | undefined;
  /** What changes at the reveal. */
  after?: Params | undefined;
  /** With `ask`, these replace the core's choices. Without `ask`, they are text, and `answer` is a letter. */
  choices?: string[] | undefined;
  answer?: string | undefined;
  /** The question itself says how its rules differ from the problem's. */
  statesRules?: boolean | undefined;
}

export type LessonLanguage = 'cpp' | 'python';

/** A slide's code in one language. With none of the three lists, its choices are in words. */
export interface Snippet {
  /** The code, in which `___` marks the blank. */
  code: string;
  /** What may go in the blank. */
  choices?: string[];
  /** What goes in the blank, in the right order. */
  lines?: string[];
  /** The numbers of the lines among which the bug is to be found. */
  suspects?: number[];
  /** A recording of the code's run on the slide's `params`. */
  recording?: unknown;
}

/** One of a game's questions on code. Its sentences are `lesson-<game>-code-<number>-question` and so on. */
export interface ReadyCodeSlide
  extends Record<LessonLanguage, Snippet>,
    Planned,
    Partial<Pick<ReadySlide, 'params' | 'after' | 'answer'>> {
  /** What stands beside the code: the game's stage, its brief, or the program's run. */
  beside?: 'game' | 'rules' | 'run';
  /** Which execution of the buggy line shows the bug, counting from 1. */
  pass?: number;
  /** One of the game's asks, so that the stage or the brief shows only what that needs. */
  focus?: string;
}

/** A step of a game's lesson: a level, one of its questions by number, a rung to write, or a scene to step through. */
export type LessonStep =
  | { question: number }
  | { codeQuestion: number }
  | ({ minutes: number } & ({ level: number } | { write: string } | { watch: Params }));

/** What the home page and lessons need of a game. Its problem is in its messages `problem-<game>-<part>`. */
export interface Teaching<S extends Scene = Scene, M extends Model = Model> {
  /** What its card on the home page plays, again and again. */
  demo: Params;
  /** What plays the problem's sample, if its bare link does not. */
  sample?: Params;
  /** What a lesson can ask. Each has a message `ask-<name>`. */
  asks: string[];
  questions?: ReadySlide[];
  codeQuestions?: ReadyCodeSlide[];
  /** Its sentences are `lesson-<game>-class-<part>`. The problem comes before these steps, and a summary after. */
  lesson?: LessonStep[];
  /** What the reveal changes, for a question whose answer is not the scene's own next move. */
  answerPlayed?(position: Position<S, M>, ask: string): Params | undefined;
  /** What a class must be told to answer, that the stage does not show. */
  given?(position: Position<S, M>, ask: string): string | undefined;
}

/** What a game adds to its levels, whose scenes and goals are the core's. Their sentences are `level-<game>-<number>-<part>`. */
export interface Levels<S extends Scene = Scene, Frame = unknown, Move = unknown> {
  /** What a level takes over from the player's wins of other levels. */
  opening?(number: number, winOf: (number: number) => Params | undefined): Params;
  /** What is drawn afresh for another try. */
  retry?(): Params;
  /** The rule that a level is there to refute, which a class sees fail first. */
  tempting?(number: number): { name: Label; attempt(scene: S): Params } | undefined;
  /** Where the last level leads in free play. */
  afterLast?(scene: S): { label: Label; params: Params }[];
  /** Under the stage, beside it, and on the card of a win. */
  Controls(view: View<Frame, Move>): ComponentChildren;
  Aside?(view: View<Frame, Move>): ComponentChildren;
  Prize?(view: View<Frame, Move>): ComponentChildren;
}

/** One side of a game between bots. */
export interface Fighter {
  name: string;
  /** Given for one of our own players, who has a look of their own. */
  house?: HousePlayer | undefined;
}

/** One game of a match in the arena. `fighters` and `score` are by seat. */
export interface ShownBout {
  bout: Bout;
  fighters: [Fighter, Fighter];
  /** Such as "Final · Game 5". */
  title?: string | undefined;
  /** The games that each had won before this one. */
  score?: [number, number] | undefined;
}

/** A person in seat 0, who is to play the turn that follows those of `bout`. */
export interface HandProps {
  bout: Bout;
  isOff: boolean;
  onChoose(gesture: Gesture): void;
}

export type Mood = 'ready' | 'cheering' | 'beaten';

export interface FigureProps {
  fighter: Fighter;
  /** Seat 0 is blue and faces right, and seat 1 is red and faces left. */
  seat: number;
  mood: Mood;
}

/** What the game that bots play gives the arena. */
export interface ArenaStage {
  /** The scene that replays a game in the ring. It has a step for each turn, and one more for a foul. */
  sceneOf(shown: ShownBout): Params;
  houseName(player: HousePlayer): string;
  /** What beats what, with a button and a key for each gesture. Only one that can be paid for is ever chosen. */
  Hand(props: HandProps): ComponentChildren;
  /** Each is an SVG that takes the width it is given: a square portrait, and a fighter from head to foot. */
  Face(props: { fighter: Fighter }): ComponentChildren;
  Figure(props: FigureProps): ComponentChildren;
}

/** What the card at the end of a game says. */
export interface Ending {
  headline: string;
  /** For a game with no answer to hand in. */
  score?: string;
}

export interface Game<S extends Scene = Scene, M extends Model = Model, Frame = unknown, Move = unknown>
  extends GameWords,
    Teaching<S, M> {
  examples: Example<S>[];
  levels?: Levels<S, Frame, Move>;
  arena?: ArenaStage;

  /** The one parser and the one printer. `parse` throws if the parameters are bad. */
  parse(params: Params): S;
  print(scene: S): Params;
  /** Throws if the core refuses the scene. The wasm object of `previous` may be reused. */
  open(scene: S, previous?: M): M;
  /** The scene with what the core has added to it, such as the computer's replies. */
  complete?(scene: S, model: M): S;
  /** The scene for another input, without the moves that it invalidates. An undefined input is the sample. */
  withInput(scene: S, input: string | undefined): S;
  /** The scene once the timeline has moved. */
  afterStep?(scene: S): S;
  /** Throws if the move is refused, and returns undefined if it cannot be made now. */
  update?(position: Position<S, M>, move: Move): SceneChange<S> | undefined;
  /** How the scene differs from the problem, apart from its rules; and the scene with none of that. */
  differences?(scene: S): string[];
  reset?(scene: S): S;
  /** For a game whose stage shows no second run: the scene played rightly, to stand beside a program's. */
  rightRun?(scene: S): S;
  /** For stepping through a program: an input with only its first steps. */
  firstSteps?: (input: string, count: number) => string;
  /** For a live game instead: how many steps follow from one line that the program prints. */
  stepsIn?: (line: string) => number;
  /** For a live game: the scene in which the moves are those that a program printed. */
  withPrinted?(scene: S, output: string): S;
  /** The move that a clicker makes while the game waits for one. */
  modelMove?(position: Position<S, M>): Move | undefined;
  /** What predict mode asks next. */
  nextAsk?(position: Position<S, M>): string;

  /** These four decide what an audience sees. */
  frame(position: Position<S, M>, audience: Audience): Frame;
  sentence(position: Position<S, M>, audience: Audience): string;
  counter(position: Position<S, M>, audience: Audience): string;
  log(position: Position<S, M>, audience: Audience): Log;

  /** For a game that has been played to its end. */
  ending?(position: Position<S, M>): Ending | undefined;

  shortcuts?(view: View<Frame, Move>): Shortcut[];
  Stage(view: View<Frame, Move>): ComponentChildren;
  /** Both players as the game leaves them. */
  Cast?(view: View<Frame, Move>): ComponentChildren;
  /** The rules needed to answer a lesson's question, beside the stage. It is empty if the stage is enough. */
  Brief(view: View<Frame, Move>): ComponentChildren;
  Why(view: View<Frame, Move>): ComponentChildren;
  /** Ways to set a case up other than text. */
  Input?(view: View<Frame, Move>): ComponentChildren;
  Rules(view: View<Frame, Move>): ComponentChildren;
}
