import { useSignal } from '@preact/signals';
import type { Problem } from '../../shell/core/errors.ts';
import { dialog } from '../../shell/frame/presentMode.ts';
import { t } from '../../shell/i18n/language.ts';
import { mention, notice } from '../../shell/session/notices.ts';
import type { Play } from '../../shell/session/session.ts';
import { Alert, Button, Form } from '../../shell/ui/controls.tsx';
import { keepMine, mine, type Slide } from './lesson.ts';
import { SlideFields } from './SlideFields.tsx';

export function AddToLesson({ play: { game, params, at } }: { play: Play }) {
  const { tab: _, predict: __, ...state } = params;
  const slide = useSignal<Slide>({
    game: game.id,
    params: { ...state, at: String(at) },
    question: '',
    reason: '',
    note: '',
  });
  const problem = useSignal<Problem | undefined>(undefined);
  const add = () => {
    mention('lesson-added');
    problem.value = keepMine({ ...mine.peek(), slides: [...mine.peek().slides, slide.value] });
    if (problem.value) notice.value = undefined;
    else dialog.value = undefined;
  };
  return (
    <details>
      <summary>{t('lesson-add')}</summary>
      <Form class="stack" onSubmit={add}>
        <SlideFields slide={slide.value} onChange={(changed) => (slide.value = changed)} />
        <Alert problem={problem.value} />
        <Button primary label={t('lesson-add-button')} />
      </Form>
    </details>
  );
}
