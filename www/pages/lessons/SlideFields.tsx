import { lookUp, t } from '../../shell/i18n/language.ts';
import { Select, TextField } from '../../shell/ui/Field.tsx';
import type { Slide } from './lesson.ts';

interface SlideFieldsProps {
  slide: Slide;
  /** What the slide's game can be asked. */
  asks: string[];
  onChange(changes: Partial<Slide>): unknown;
}

export function SlideFields({ slide, asks, onChange }: SlideFieldsProps) {
  const wording = (ask: string | undefined) => (ask && asks.includes(ask) ? lookUp(`ask-${ask}`) : '');
  // A question that the teacher has not reworded follows what is asked.
  const setAsk = (ask: string) =>
    onChange({
      ask: ask || undefined,
      question: slide.question === wording(slide.ask) ? wording(ask) : slide.question,
    });
  return (
    <div class="slide-fields">
      <Select
        label={t('slide-ask')}
        value={slide.ask ?? ''}
        options={['', ...asks].map((ask) => [ask, wording(ask) || t('ask-none')])}
        onCommit={setAsk}
      />
      {(['question', 'reason', 'note'] as const).map((part) => (
        <TextField
          key={part}
          rows={2}
          label={t(`slide-${part}`)}
          value={slide[part]}
          onCommit={(text) => onChange({ [part]: text })}
        />
      ))}
    </div>
  );
}
