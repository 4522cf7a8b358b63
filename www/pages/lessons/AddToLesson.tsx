import { useSignal } from '@preact/signals';
import { attempt } from '../../shell/core/errors.ts';
import type { Game, Position } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Form } from '../../shell/ui/Field.tsx';
import type { Slide } from './lesson.ts';
import { SlideFields } from './SlideFields.tsx';

interface AddToLessonProps {
  game: Game;
  position: Pick<Position, 'scene' | 'at'>;
  /** Throws if it is refused, and says whether the browser stored it. */
  onAdd(slide: Slide): boolean;
  send: Send;
}

export function AddToLesson({ game, position: { scene, at }, onAdd, send }: AddToLessonProps) {
  const slide = useSignal<Slide>({ game: game.id, params: {}, question: '', reason: '', note: '' });
  const add = () => {
    const { value: isStored, error } = attempt(() =>
      onAdd({ ...slide.value, params: { ...game.print(scene), at: String(at) } }),
    );
    if (error) return error;
    send({ type: 'dialog', dialog: undefined });
    send({
      type: 'notice',
      notice: { content: { message: isStored ? 'lesson-added' : 'lesson-not-stored' }, mild: isStored },
    });
  };
  return (
    <details>
      <summary>{t('lesson-add')}</summary>
      <Form class="stack" onSubmit={add}>
        <SlideFields
          slide={slide.value}
          asks={game.asks}
          onChange={(changes) => (slide.value = { ...slide.value, ...changes })}
        />
        <Button primary label={t('lesson-add-button')} />
      </Form>
    </details>
  );
}
