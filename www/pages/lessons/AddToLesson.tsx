import { useRef } from 'preact/hooks';
import { attempt } from '../../shell/core/errors.ts';
import type { Game, Position } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import type { Drafts, Send } from '../../shell/session/intents.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Form } from '../../shell/ui/Field.tsx';
import type { Slide } from './lesson.ts';
import { SlideFields } from './SlideFields.tsx';

interface AddToLessonProps {
  game: Game;
  position: Pick<Position, 'scene' | 'at'>;
  /** Throws if it is refused, and says whether the browser stored it. */
  onAdd(slide: Slide): boolean;
  drafts: Drafts;
  send: Send;
}

/** Each is kept as a draft of the session's, so that closing the dialog loses nothing. */
const PARTS = ['ask', 'question', 'reason', 'note'] as const;

export function AddToLesson({ game, position: { scene, at }, onAdd, drafts, send }: AddToLessonProps) {
  const [ask, question = '', reason = '', note = ''] = PARTS.map((part) => drafts[`slide-${part}`]?.text);
  const slide: Slide = { game: game.id, params: {}, ask, question, reason, note };
  const wasBegun = useRef(!!(ask || question || reason || note)).current;
  const keep = (parts: Partial<Slide>) => {
    for (const part of PARTS) send({ type: 'draft', name: `slide-${part}`, draft: { text: parts[part] || undefined } });
  };
  const add = () => {
    const { value: isStored, error } = attempt(() =>
      onAdd({ ...slide, params: { ...game.print(scene), at: String(at) } }),
    );
    if (error) return error;
    keep({});
    send({ type: 'dialog', dialog: undefined });
    send({
      type: 'notice',
      notice: { content: { message: isStored ? 'lesson-added' : 'lesson-not-stored' }, mild: isStored },
    });
  };
  return (
    <details open={wasBegun}>
      <summary>{t('lesson-add')}</summary>
      <Form class="stack" onSubmit={add}>
        <SlideFields slide={slide} asks={game.asks} onChange={(changes) => keep({ ...slide, ...changes })} />
        <Button primary label={t('lesson-add-button')} />
      </Form>
    </details>
  );
}
