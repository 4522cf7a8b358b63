import { t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/Button.tsx';
import type { IqView } from './frame.ts';
import { newGame } from './scene.ts';

export function Input({ play }: IqView) {
  return (
    <section>
      <h3>{t('play-live')}</h3>
      <div class="row">
        <Button label={t('against-ming')} onClick={() => play(newGame(false))} />
        <Button label={t('against-solver')} onClick={() => play(newGame(true))} />
      </div>
    </section>
  );
}
