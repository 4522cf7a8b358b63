import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { View } from './game.ts';

/** Stands in for something that would give the answer away. */
export function Hidden({ send }: Pick<View, 'send'>) {
  return (
    <div class="notes row spread">
      <span class="small">{t('hidden')}</span>
      <Button label={t('reveal')} onClick={() => send({ type: 'reveal' })} />
    </div>
  );
}
