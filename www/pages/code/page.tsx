// The page on which a student writes a program, runs it, and sees where it goes wrong.
import type { Game } from '../../shell/game/game.ts';
import type { Page } from '../../shell/session/page.ts';
import { Code } from './Code.tsx';
import { Checker } from './checker.ts';
import { receive } from './files.ts';
import { MyPrograms } from './myPrograms.ts';
import { type CodeIntent, type CodeState, openCode, printCode, sourceOf, updateCode } from './state.ts';
import { Stepper } from './stepper.ts';
import './code.css';
import './stepView.css';

export function codePage(game: Game): Page<CodeState, CodeIntent> {
  let programs: MyPrograms | undefined;
  const [checker, stepper] = [new Checker(), new Stepper(game)];
  return {
    id: `${game.id}/code`,
    name: game.name,
    part: { of: game.id, name: 'part-code' },
    open(params) {
      programs ??= new MyPrograms(game.id);
      return openCode({ game, programs, checker, stepper }, params);
    },
    print: printCode,
    update: updateCode,
    forSharing(state) {
      const { language, text } = sourceOf(state);
      // An untouched starter would only replace the reader's own work.
      const isWritten = state.programs.drafts.value[language];
      return { ...printCode(state), ...(isWritten && { language, source: text }) };
    },
    receive,
    View: Code,
  };
}
