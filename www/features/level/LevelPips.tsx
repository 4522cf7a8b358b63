// A game's levels in a row, each a link, with those that are won ticked.
import type { Send } from '../../app/session/intents.ts';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';
import type { Game } from '../game/game.ts';
import { winOf } from '../student/student.ts';
import './pips.css';

/** The same for every game that has levels. The home page needs it before the core has started. */
export const LEVEL_NUMBERS = range(1, 8);

/** Undefined once all are won. */
export function firstUnwon(game: Game): number | undefined {
  return LEVEL_NUMBERS.find((number) => !winOf(game.id, number));
}

export function LevelPips({ game, current, send }: { game: Game; current?: number | undefined; send: Send }) {
  return (
    <nav class="level-pips" aria-label={t('labelled', { label: t('levels'), value: t(game.name) })}>
      {LEVEL_NUMBERS.map((number) => {
        const isWon = !!winOf(game.id, number);
        return (
          <RouteLink
            key={number}
            class={isWon ? 'won' : ''}
            route={game.id}
            params={{ level: String(number) }}
            current={number === current ? 'page' : undefined}
            send={send}
          >
            <span aria-hidden="true">{number}</span>
            {isWon && <Icon name="check" />}
            <span class="unseen">{t(isWon ? 'level-number-won' : 'level-number', { number })}</span>
          </RouteLink>
        );
      })}
    </nav>
  );
}
