import { t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { newGame } from './model.ts';

export function Input() {
  return (
    <section>
      <h3>{t('play-live')}</h3>
      <div class="row">
        <Button label={t('against-ming')} onClick={() => newGame('ming')} />
        <Button label={t('against-solver')} onClick={() => newGame('solver')} />
      </div>
    </section>
  );
}
