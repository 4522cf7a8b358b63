import { lookUp, t } from '../../shell/i18n/language.ts';
import { routes } from '../../shell/session/session.ts';
import { Select, TextBox } from '../../shell/ui/controls.tsx';
import type { Slide } from './lesson.ts';

export function SlideFields({ slide, onChange }: { slide: Slide; onChange(slide: Slide): void }) {
  const asks = routes.games.find(({ id }) => id === slide.game)?.asks ?? [];
  const wording = (ask: string | undefined) => (ask && asks.includes(ask) ? lookUp(`ask-${ask}`) : '');
  // A question that the teacher has not reworded follows what is asked.
  const setAsk = (ask: string) =>
    onChange({
      ...slide,
      ask: ask || undefined,
      question: slide.question === wording(slide.ask) ? wording(ask) : slide.question,
    });
  return (
    <div class="slide-fields">
      <Select
        label={t('slide-ask')}
        value={slide.ask ?? ''}
        options={['', ...asks].map((ask) => [ask, wording(ask) || t('ask-none')])}
        onChange={setAsk}
      />
      {(['question', 'reason', 'note'] as const).map((part) => (
        <TextBox
          key={part}
          rows={2}
          label={t(`slide-${part}`)}
          value={slide[part]}
          onChange={(text) => onChange({ ...slide, [part]: text })}
        />
      ))}
    </div>
  );
}
