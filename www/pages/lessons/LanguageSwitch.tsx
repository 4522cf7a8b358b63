// Choosing the programming language of a ready lesson.
import type { LessonLanguage } from '../../features/game/game.ts';
import { LANGUAGES } from '../../runners/languages.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { LESSON_LANGUAGES } from './ready.ts';

export function LanguageSwitch({ value, onChoose }: { value: LessonLanguage; onChoose(value: LessonLanguage): void }) {
  return (
    <fieldset class="language-switch aside" aria-label={t('code-language')}>
      {LESSON_LANGUAGES.map((name) => (
        <Button key={name} label={LANGUAGES[name].name} pressed={name === value} onClick={() => onChoose(name)} />
      ))}
    </fieldset>
  );
}
