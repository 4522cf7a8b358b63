// Before a bot is handed in: whatever would cost it games.
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { foulsOf } from './match.ts';
import { isStale } from './shown.ts';
import type { BotState } from './state.ts';

function worryOf(state: BotState): 'untried' | 'not-built' | 'fouls' | undefined {
  const { error, ladder } = state.gym.latest.value ?? {};
  if (state.gym.unavailable.value) return undefined;
  if (isStale(state) || !(error || ladder)) return 'untried';
  if (error) return 'not-built';
  return ladder?.some((match) => foulsOf(match).length) ? 'fouls' : undefined;
}

export function Readiness({ state, onFight }: { state: BotState; onFight(): void }) {
  const worry = worryOf(state);
  if (!worry) return null;
  return (
    <div class="differences">
      <p>{t(`bot-hand-in-${worry}`)}</p>
      <Button label={t(worry === 'untried' ? 'bot-fight' : 'bot-hand-in-see')} onClick={onFight} />
    </div>
  );
}
