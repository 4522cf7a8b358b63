// Makes changes runnable. Python takes each text as it comes; C and C++ get one build that holds them all.
import type { Build } from '../../core/core.ts';
import type { BuildProgress, Source, Unavailable } from '../base/source.ts';
import type { Built } from '../sandbox/build.ts';
import type { Program } from '../sandbox/program.ts';
import type { Copy } from './Bench.ts';
import { applied, type Change, type Edit } from './changes/change.ts';
import { Switchboard } from './switchboard.ts';

export type BuildCopy = (text: string) => Promise<{ toolOutput: string; program: Program | undefined }>;

/** As `Runner.build`, with what the compiler made, and a way to build changed copies if the language needs one. */
export type BuildChangeable = (
  source: Source,
  onProgress: (progress: BuildProgress) => void,
  signal: AbortSignal,
) => Promise<
  | ({ build: Build; program?: Program; buildCopy?: BuildCopy | undefined } & Pick<Built, 'compiled' | 'script'>)
  | Unavailable
>;

export interface Copies {
  /** The changes that can be run. */
  changes: Change[];
  /** The program with these edits, which are those of one change or of several. */
  with(edits: Edit[]): Copy;
}

/** The first build finds the changes that do not compile. An error can hide another, so there may be a third. */
const MOST_BUILDS = 3;

export function interpretedCopies(program: Program, text: string, changes: Change[]): Copies {
  return {
    changes,
    with: (edits) => ({ program, adapt: (request) => ({ ...request, changedText: applied(text, edits) }) }),
  };
}

export async function compiledCopies(buildCopy: BuildCopy, text: string, all: Change[]): Promise<Copies | undefined> {
  let changes = all;
  for (let builds = 0; builds < MOST_BUILDS; builds++) {
    const switchboard = new Switchboard(
      text,
      changes.flatMap(({ edits }) => edits),
    );
    const { toolOutput, program } = await buildCopy(switchboard.text);
    if (program) {
      const withEdits = (edits: Edit[]): Copy => {
        // The judge's own variables are numbers, but a runner takes any text.
        const setting = ['LEITAI_CHANGE', switchboard.setting(edits)] as unknown as [string, number];
        return { program, adapt: (request) => ({ ...request, environment: [...request.environment, setting] }) };
      };
      return { changes, with: withEdits };
    }
    const refused = switchboard.refused(toolOutput);
    const isRefused = ({ slot, text }: Edit) =>
      refused.some((other) => other.slot === slot && (builds > 0 || other.text === text));
    if (!refused.length) return undefined;
    changes = changes.filter(({ edits }) => !edits.some(isRefused));
  }
  return undefined;
}
