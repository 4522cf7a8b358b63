import type { ComponentChildren } from 'preact';
import { t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/Button.tsx';
import type { ZombiesView } from './frame.ts';
import { nameOf } from './words.ts';

export function Scores({ frame, place, send, children }: ZombiesView & { children?: ComponentChildren }) {
  if (frame.proof) return null;
  const { scores, analysis } = frame;
  const digits = Math.max(5, String(Math.max(...scores, analysis?.target ?? 0)).length);
  return (
    <section class="card scores" aria-label={t('scores')} style={{ '--digits': digits }} tabIndex={-1}>
      <p class="first player">
        <b data-testid="score-you">{scores[0]}</b>
        <span class="tagged">{nameOf(frame, 'first')}</span>
      </p>
      <p class="second player">
        <b data-testid="score-billy">{scores[1]}</b>
        <span class="tagged">{nameOf(frame, 'second')}</span>
      </p>
      {place === 'play' && (
        <p>
          {analysis ? (
            <b data-testid="target">{analysis.target}</b>
          ) : (
            <Button label={t('reveal')} onClick={() => send({ type: 'reveal' })} />
          )}
          <span class="soft">{t(frame.seat === 'billy' ? 'target-hold' : 'target-reach')}</span>
        </p>
      )}
      {children}
    </section>
  );
}
