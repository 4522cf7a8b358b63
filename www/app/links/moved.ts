// Links whose page is now elsewhere. docs/formats.md has them.
import { isStudentsPackage } from '../../core/embedded.ts';
import { gameList } from '../../core/games.ts';
import { ARENA_ID } from '../../runners/base/source.ts';
import type { Link } from './link.ts';

/** Where a link leads today. */
export function currentLink(link: Link): Link {
  if (link.route === ARENA_ID && isStudentsPackage) return { route: `${ARENA_ID}/problem`, params: {} };
  if (link.route !== 'homework') return link;
  const { game = gameList()[0]?.name, mode, view, ...params } = link.params;
  const info = gameList().find(({ name }) => name === game?.toLowerCase());
  if (!info) return link;
  if (view === 'sheet') return { route: `${info.name}/problem`, params: { ...params, sheet: '1' } };

  const isOneOutput = mode ? mode === 'one' || mode === 'steps' : (params.in ?? params.out ?? params.log) !== undefined;
  if (!isOneOutput || info.header) return link;
  const { in: input = info.sample, rules, strict, out, log, case: number } = params;
  const pasted = mode === 'steps' ? { log, case: number } : { out };
  return { route: `${info.name}/code`, params: { tab: 'hand', in: input, rules, strict, ...pasted } };
}
