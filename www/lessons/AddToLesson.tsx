import { useSignal } from '@preact/signals';
import { Alert, Button, Form } from '../shell/controls.tsx';
import { t } from '../shell/language.ts';
import { mention, notice } from '../shell/notices.ts';
import type { Problem } from '../shell/problem.ts';
import { dialog } from '../shell/room.ts';
import type { Play } from '../shell/session.ts';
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
