import type { Game } from '../../shell/game/game.ts';
import type { Page } from '../../shell/session/page.ts';
import { plainPage } from '../plainPage.ts';
import { Problem } from './Problem.tsx';
import './problem.css';

export function problemPage(game: Game): Page<undefined, never> {
  return {
    ...plainPage([game]),
    id: `${game.id}/problem`,
    name: game.name,
    part: { of: game.id, name: 'part-read' },
    View: ({ send }) => <Problem game={game} send={send} />,
  };
}
