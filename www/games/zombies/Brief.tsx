import { t } from '../../ui/i18n/language.ts';
import type { ZombiesView } from './frame.ts';

/** On paper one brief serves every question, so it includes every rule. */
export function Brief({ frame, place, question }: ZombiesView) {
  const isPaper = place === 'paper';
  if (!isPaper && (frame.proof || frame.tree)) return null;
  const ask = question?.ask;
  return (
    <div class="stack">
      <p>{t('sentences', { first: t('zombies-start'), second: t('zombies-rule') })}</p>
      {(isPaper || ask === 'best' || ask === 'margin') && <p>{t('zombies-brief-margin')}</p>}
      {(isPaper || ask === 'total' || frame.showsTotals) && <p>{t('legend-total')}</p>}
    </div>
  );
}
