// Choosing the programming language of a ready lesson.
import type { LessonLanguage } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { LANGUAGE_NAMES } from '../code/source.ts';
import { LESSON_LANGUAGES } from './ready.ts';

export function LanguageSwitch({ value, onChoose }: { value: LessonLanguage; onChoose(value: LessonLanguage): void }) {
  return (
    <fieldset class="language-switch aside" aria-label={t('code-language')}>
      {LESSON_LANGUAGES.map((name) => (
        <Button key={name} label={LANGUAGE_NAMES[name]} pressed={name === value} onClick={() => onChoose(name)} />
      ))}
    </fieldset>
  );
}
