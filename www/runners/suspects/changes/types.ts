// A rough guess at an operand's type. In C and C++, one change that does not compile costs a second build.
import { isNumber, type Tokens } from './Tokens.ts';

const NUMERIC = /^(|((un)?signed|int|long|short|char|float|double|bool|ll|LL|size_t|\s)+)$/;

/** Returns undefined if it cannot be told. Whatever Python does not index or quote has the type ''. */
export function typeOf(tokens: Tokens, first: number, last: number): string | undefined {
  const { outline, slot } = tokens;
  if (isNumber(tokens.at(first))) return 'int';
  if (tokens.at(first) === '&') return typeOf(tokens, first + 1, last)?.concat('*');
  if (tokens.at(first) === '*') return typeOf(tokens, first + 1, last)?.replace(/\*$/, '');
  if (outline.isPython && last > first) return '';
  let type = slot.names.find(({ name }) => name === tokens.at(first))?.type;
  for (let at = first + 1; at <= last; at++) {
    if (tokens.at(at) === '[') {
      type =
        type
          ?.match(/^(.*)(?:\[\]|\*)$|vector\s*<(.*)>$|map\s*<.*,(.*)>$/)
          ?.slice(1)
          .join('')
          .trim() ?? (type?.endsWith('string') ? 'char' : undefined);
      at = tokens.partner(at);
    } else if (tokens.at(at) === '.' || tokens.at(at) === '->') {
      at++;
      type = outline.fields.flat().find(({ name }) => name === tokens.at(at))?.type;
    } else return /^[-+*/%]$/.test(tokens.at(at)) && isNumeric(type) ? type : undefined;
  }
  return type;
}

export const isNumeric = (type: string | undefined): boolean => type !== undefined && NUMERIC.test(type);
