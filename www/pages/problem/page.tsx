import { parseRules } from '../../shell/core/games.ts';
import type { Game } from '../../shell/game/game.ts';
import type { Page } from '../../shell/session/page.ts';
import { plainPage } from '../plainPage.ts';
import { Problem } from './Problem.tsx';
import './problem.css';

/** Its state is the teacher's rules. */
export function problemPage(game: Game): Page<string, never> {
  return {
    ...plainPage<string>([game]),
    id: `${game.id}/problem`,
    name: game.name,
    part: { of: game.id, name: 'part-read' },
    open: (params) => parseRules(game.id, params),
    print: (rules) => (rules ? { rules } : {}),
    View: ({ state, send }) => <Problem game={game} rules={state} send={send} />,
  };
}
