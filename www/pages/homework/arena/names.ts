// What the contenders are called.
import { botName } from '../../../core/core.ts';
import type { Batch } from '../../../features/documents/schemas.ts';
import type { ArenaStage } from '../../../features/game/game.ts';
import type { Entrant } from '../../../features/show/contest.ts';
import { t } from '../../../ui/i18n/language.ts';
import type { HandedInProgram } from '../class/sorting.ts';
import { type Contender, toldApart } from './draw.ts';

type Choices = Pick<Batch, 'botNames' | 'showsStudents'>;

/** The name that the teacher gave. It is kept under all of a student's files, and so passes to a later one. */
export const givenName = ({ paths }: HandedInProgram, { botNames = {} }: Choices): string | undefined =>
  paths.flatMap((path) => (Object.hasOwn(botNames, path) && botNames[path]) || [])[0];

export function withGivenName({ paths }: HandedInProgram, { botNames }: Choices, name: string): Batch['botNames'] {
  return { ...botNames, ...Object.fromEntries(paths.map((path) => [path, name || undefined])) };
}

/** The name in its source, or else a neutral one: its file's name would say whose it is. */
export const ownName = ({ source }: HandedInProgram, entrant: number): string =>
  botName(source.text) ?? t('bot-numbered', { number: entrant + 1 });

export function entrantsOf(contenders: Contender[], choices: Choices, stage: ArenaStage): Entrant[] {
  const botNames = toldApart(
    contenders.map(({ program, house }, entrant) =>
      program ? givenName(program, choices)?.trim() || ownName(program, entrant) : stage.houseName(house),
    ),
  );
  const students = contenders.map(({ program }) => program && (program.student.name || program.student.number));
  const names = toldApart(botNames.map((name, entrant) => (choices.showsStudents && students[entrant]) || name));
  return contenders.map(({ id, house }, entrant) => ({
    id,
    house,
    name: names[entrant] as string,
    botName: botNames[entrant] as string,
    student: students[entrant],
  }));
}
