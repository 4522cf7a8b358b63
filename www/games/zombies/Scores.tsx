import { t } from '../../shell/i18n/language.ts';
import { revealed } from '../../shell/playback/playback.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { nameOf, type ZombiesView } from './model.ts';

export function Scores({ model, at, concealed, still }: ZombiesView) {
  if (model.proof) return null;
  const { scores } = model.core.moment(at);
  const digits = Math.max(5, String(Math.max(...scores, model.target)).length);
  return (
    <section class="card scores" aria-label={t('scores')} style={{ '--digits': digits }}>
      <p class="first player">
        <b data-testid="score-you">{scores[0]}</b>
        <span class="tagged">{nameOf(model, 'first')}</span>
      </p>
      <p class="second player">
        <b data-testid="score-billy">{scores[1]}</b>
        <span class="tagged">{nameOf(model, 'second')}</span>
      </p>
      {!still && (
        <p>
          {concealed ? (
            <Button label={t('reveal')} onClick={() => (revealed.value = true)} />
          ) : (
            <b data-testid="target">{model.target}</b>
          )}
          <span class="soft">{t(model.seat === 'billy' ? 'target-hold' : 'target-reach')}</span>
        </p>
      )}
    </section>
  );
}
