import { lookUp } from '../../ui/i18n/language.ts';
import type { Game } from './game.ts';

type Part = 'name' | 'goal' | 'hint' | 'idea' | 'answer';

export function levelText({ id }: Pick<Game, 'id'>, number: number, part: Part): string {
  return lookUp(`level-${id}-${number}-${part}`);
}
