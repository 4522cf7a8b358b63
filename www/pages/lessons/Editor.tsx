import { useSignal } from '@preact/signals';
import type { Problem } from '../../shell/core/errors.ts';
import { save } from '../../shell/files/files.ts';
import { chooseFile } from '../../shell/frame/FileOpener.tsx';
import { dialog } from '../../shell/frame/presentMode.ts';
import { t } from '../../shell/i18n/language.ts';
import { notify } from '../../shell/session/notices.ts';
import { show } from '../../shell/session/session.ts';
import { Alert, Button, IconButton, TextBox } from '../../shell/ui/controls.tsx';
import { LessonActions } from './actions.tsx';
import { keepMine, type Lesson, mine, type Slide, write } from './lesson.ts';
import { SlideFields } from './SlideFields.tsx';

export function Editor() {
  const lesson = mine.value;
  const { slides } = lesson;
  const problem = useSignal<Problem | undefined>(undefined);
  const removed = useSignal<{ slide: Slide; at: number } | undefined>(undefined);
  const keep = (patch: Partial<Lesson>) => (problem.value = keepMine({ ...lesson, ...patch }));
  const splice = (at: number, count: number, ...added: Slide[]) =>
    keep({ slides: [...slides.slice(0, at), ...added, ...slides.slice(at + count)] });
  const swapWithNext = (at: number) => splice(at, 2, ...slides.slice(at, at + 2).reverse());
  const remove = (slide: Slide, at: number) => {
    removed.value = { slide, at };
    splice(at, 1);
  };
  const restore = () => {
    if (removed.value) splice(removed.value.at, 0, removed.value.slide);
    removed.value = undefined;
  };
  const share = () => {
    if (!show({ route: 'lessons', params: { data: write(lesson) } })) dialog.value = 'share';
  };
  const visit = ({ game, params }: Slide) => {
    const refused = show({ route: game, params });
    if (refused) notify(refused);
  };
  return (
    <section class="card stack">
      <h2>{t('lesson-mine')}</h2>
      <p class="soft">{t('lesson-mine-help')}</p>
      {slides.length > 0 && (
        <TextBox label={t('lesson-title')} value={lesson.title} onChange={(title) => keep({ title })} />
      )}
      <div class="row">
        <LessonActions params={() => ({ data: write(lesson) })} disabled={!slides.length} />
        <Button
          label={t('lesson-save')}
          disabled={!slides.length}
          onClick={() => save('lesson.leitai.json', write(lesson))}
        />
        <Button label={t('lesson-share')} disabled={!slides.length} onClick={share} />
        <Button label={t('lesson-open')} onClick={chooseFile} />
        {removed.value && <Button label={t('slide-restore')} onClick={restore} />}
      </div>
      <Alert problem={problem.value} />
      {slides.map((slide, i) => (
        <fieldset key={i} class="slide stack">
          <legend>{t('slide-heading', { number: i + 1, game: t(`route-${slide.game}`) })}</legend>
          <SlideFields slide={slide} onChange={(changed) => splice(i, 1, changed)} />
          <div class="row">
            <IconButton icon="up" label={t('slide-up')} disabled={i === 0} onClick={() => swapWithNext(i - 1)} />
            <IconButton
              icon="down"
              label={t('slide-down')}
              disabled={i === slides.length - 1}
              onClick={() => swapWithNext(i)}
            />
            <Button label={t('slide-open')} onClick={() => visit(slide)} />
            <Button label={t('slide-remove')} onClick={() => remove(slide, i)} />
          </div>
        </fieldset>
      ))}
    </section>
  );
}
