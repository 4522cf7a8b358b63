import type { ComponentChildren } from 'preact';
import { type Label, t } from '../i18n/language.ts';
import { Translatable } from '../ui/Text.tsx';

interface StatementProps {
  text: Label;
  points: ['stated' | 'forced' | 'assumed', Label][];
  children?: ComponentChildren;
}

/** The problem in our words, with how each point stands. */
export function Statement({ text, points, children }: StatementProps) {
  return (
    <details class="statement" open>
      <summary>{t('the-problem')}</summary>
      <p>
        <Translatable text={t(text)} />
      </p>
      {children}
      <ul>
        {points.map(([standing, point]) => (
          <li key={point}>
            <span class={`standing ${standing}`}>{t(`standing-${standing}`)}</span> <Translatable text={t(point)} />
          </li>
        ))}
      </ul>
      <p class="soft small">
        <Translatable text={t('standings')} />
      </p>
    </details>
  );
}
