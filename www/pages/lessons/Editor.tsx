import { chooseFile } from '../../shell/files/read.ts';
import type { Game } from '../../shell/game/game.ts';
import { t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { orNotice } from '../../shell/session/notices.ts';
import { Button, IconButton } from '../../shell/ui/Button.tsx';
import { TextField } from '../../shell/ui/Field.tsx';
import { Alert } from '../../shell/ui/Text.tsx';
import { LessonActions } from './LessonList.tsx';
import { type Lesson, printLesson } from './lesson.ts';
import { SlideFields } from './SlideFields.tsx';
import type { LessonsIntent } from './state.ts';

interface EditorProps {
  lesson: Lesson;
  isStored: boolean;
  games: Game[];
  send: Send<LessonsIntent>;
}

export function Editor({ lesson, isStored, games, send }: EditorProps) {
  const { title, slides } = lesson;
  const disabled = !slides.length;
  const save = () => send({ type: 'save', name: 'lesson.leitai.json', content: printLesson(lesson) });
  const share = () =>
    send({
      type: 'dialog',
      dialog: { name: 'share', link: { route: 'lessons', params: { data: printLesson(lesson) } } },
    });
  return (
    <section class="card stack" tabIndex={-1}>
      <h2>{t('lesson-mine')}</h2>
      <p class="soft">{t('lesson-mine-help')}</p>
      <Alert error={isStored ? undefined : { message: 'lesson-not-stored' }} />
      {!disabled && (
        <TextField
          label={t('lesson-title')}
          value={title}
          onCommit={(typed) => send({ type: 'title', title: typed })}
        />
      )}
      <div class="row">
        <LessonActions disabled={disabled} send={send} />
        <Button label={t('lesson-save')} disabled={disabled} onClick={save} />
        <Button label={t('lesson-share')} disabled={disabled} onClick={share} />
        <Button label={t('lesson-open')} onClick={chooseFile} />
      </div>
      {slides.map((slide, index) => {
        const game = games.find(({ id }) => id === slide.game) as Game;
        return (
          <fieldset key={index} class="slide stack">
            <legend>{t('slide-heading', { number: index + 1, game: t(game.name) })}</legend>
            <SlideFields
              slide={slide}
              asks={game.asks}
              onChange={(changes) => send({ type: 'editSlide', index, changes })}
            />
            <div class="row">
              <IconButton
                icon="up"
                label={t('slide-up')}
                disabled={index === 0}
                onClick={() => send({ type: 'swapSlides', index: index - 1 })}
              />
              <IconButton
                icon="down"
                label={t('slide-down')}
                disabled={index === slides.length - 1}
                onClick={() => send({ type: 'swapSlides', index })}
              />
              <Button
                label={t('slide-open')}
                onClick={() => orNotice(send, { type: 'open', link: { route: game.id, params: slide.params } })}
              />
              <Button label={t('slide-remove')} onClick={() => send({ type: 'removeSlide', index })} />
            </div>
          </fieldset>
        );
      })}
    </section>
  );
}
