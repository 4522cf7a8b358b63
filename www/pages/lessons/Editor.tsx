// One of the teacher's own lessons: its slides in order, and the form in which one is written.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { orNotice } from '../../app/session/notices.ts';
import type { PageProps } from '../../app/session/page.ts';
import { newId } from '../../app/storage/documents.ts';
import { setBinned } from '../../features/documents/bin.ts';
import { InBin } from '../../features/documents/InBin.tsx';
import { LESSONS } from '../../features/documents/kinds.ts';
import { lessonName, lessonOf, slidesOf } from '../../features/documents/lessons.ts';
import type { StoredLesson } from '../../features/documents/schemas.ts';
import type { Game } from '../../features/game/game.ts';
import { gistOf, isAsking, isCode, printLesson, questionsIn, type Slide } from '../../features/lesson/lesson.ts';
import { DEFAULT_LANGUAGE } from '../../runners/languages.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Check, Form, NumberField, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { CodeFields, newCodeSlide, newWriteSlide, WriteFields } from './CodeForm.tsx';
import type { Written } from './editing.ts';
import { LessonActions, SaveLesson } from './LessonList.tsx';
import { LevelFields, newLevelSlide, newWatchSlide, WatchFields } from './PlayForm.tsx';
import { newQuestion, QuestionFields, Reworded } from './QuestionForm.tsx';
import { gameOf, keyOf, leakOf, openSlides } from './slide.ts';
import { type FieldsProps, TextFields } from './slideFields.tsx';
import type { LessonsIntent, LessonsState } from './state.ts';

type EditorProps = PageProps<LessonsState, LessonsIntent> & { id: string; stored: StoredLesson; games: Game[] };

/** The slide being written. It is kept as a session draft, so that leaving or reloading the page loses nothing. */
interface Writing extends Written {
  /** The teacher has gone to set the picture up in its game. */
  isAway?: boolean;
}

const MOST_MINUTES = 120;

export const draftName = (id: string): string => `slide-${id}`;

function Fields({ slide, ...props }: FieldsProps<Slide>) {
  if (slide.kind === 'text') return <TextFields slide={slide} onChange={props.onChange} />;
  if (slide.kind === 'write') return <WriteFields {...props} slide={slide} />;
  if (slide.kind === 'level') return <LevelFields {...props} slide={slide} />;
  if (slide.kind === 'watch') return <WatchFields {...props} slide={slide} />;
  return slide.kind ? <CodeFields {...props} slide={slide} /> : <QuestionFields {...props} slide={slide} />;
}

function SlideList({ id, stored, games, send, write }: EditorProps & { write(writing: Writing): void }) {
  const [lesson, ids] = [lessonOf(stored), slidesOf(stored).map(([slideId]) => slideId)];
  const all = useMemo(() => openSlides(lesson, games), [stored.slides]);
  // A question on code is not about what its picture does next.
  const pictures = all.map((opened, index) => (lesson.slides[index]?.kind ? undefined : opened));
  const numberOf = (index: number) => questionsIn(lesson, index + 1);
  return (
    <ol class="stack slides" tabIndex={-1}>
      {lesson.slides.map((slide, index) => {
        const [opened, leak] = [all[index], leakOf(pictures, index)];
        const unfair = opened?.marked?.poll.unfair;
        const slideId = ids[index] as string;
        const swap = (other: number) => () =>
          orNotice(send, { type: 'swapSlides', id, slideIds: [slideId, ids[other] as string] });
        return (
          <li key={slideId} class="card row slide">
            {!isAsking(slide) ? (
              <div>
                <p class="soft small">{t(`slide-of-${slide.kind}`)}</p>
                <p>{gistOf(slide)}</p>
              </div>
            ) : (
              <div>
                <p class="soft small">
                  {t('slide-heading', { number: numberOf(index), game: t(gameOf(slide, games).name) })}
                </p>
                <p>{slide.question}</p>
                <p class="good small">{opened && keyOf(slide, opened)}</p>
                <Reworded slide={slide} />
                {unfair && <p class="notes small">{t(`unfair-${unfair}`)}</p>}
                {leak && (
                  <p class="notes small">
                    {t(leak.onPaper ? 'leak-on-paper' : 'leak-in-class', { number: numberOf(leak.by) })}
                  </p>
                )}
              </div>
            )}
            <Button label={t('slide-edit')} onClick={() => write({ slideId, slide, original: slide })} />
            <IconButton icon="up" label={t('slide-up')} disabled={index === 0} onClick={swap(index - 1)} />
            <IconButton
              icon="down"
              label={t('slide-down')}
              disabled={index === all.length - 1}
              onClick={swap(index + 1)}
            />
            <Button label={t('slide-remove')} onClick={() => orNotice(send, { type: 'removeSlide', id, slideId })} />
          </li>
        );
      })}
    </ol>
  );
}

export function Editor(props: EditorProps) {
  const { id, stored, games, drafts, send } = props;
  const [lesson, name] = [lessonOf(stored), draftName(id)];
  const binned = stored.binnedAt && <InBin restore={() => setBinned(LESSONS, id, false)} send={send} />;
  const writing: Writing | undefined = JSON.parse(drafts[name]?.text ?? 'null') ?? undefined;
  const write = (next: Writing | undefined) =>
    send({ type: 'draft', name, draft: next && { text: JSON.stringify(next) } });
  const add = (slide: Slide) => write({ slideId: newId(), slide });
  useLayoutEffect(() => scrollTo(0, 0), [!writing]);
  const last = lesson.slides.filter((slide) => slide.kind !== 'text').at(-1);
  const game = last ? gameOf(last, games) : (games[0] as Game);
  const program = { game: game.id, language: lesson.slides.filter(isCode).at(-1)?.language ?? DEFAULT_LANGUAGE };
  const shareWhole = () =>
    send({
      type: 'dialog',
      dialog: {
        name: 'share',
        link: { route: 'lessons', params: { data: printLesson(lesson) } },
        label: 'teachers-link-about',
      },
    });

  if (writing) {
    const { slideId, slide, original } = writing;
    const onChange = (changed: Slide) => write({ slideId, slide: changed, original });
    return (
      <main key="form" class="page" tabIndex={-1}>
        <h1>{t(isCode(slide) ? 'slide-of-code' : `slide-of-${slide.kind ?? 'question'}`)}</h1>
        {binned}
        <Form
          class="card stack"
          about={drafts[name]?.text}
          onSubmit={() => send({ type: 'saveSlide', id, slideId, slide, original }) ?? write(undefined)}
        >
          <Fields
            {...props}
            slide={slide}
            onChange={onChange}
            wasAway={!!writing.isAway}
            onLeave={() => write({ ...writing, isAway: true })}
          />
          <div class="row fields">
            <NumberField
              label={t('plan-minutes')}
              value={slide.minutes ?? 0}
              min={0}
              max={MOST_MINUTES}
              onCommit={(minutes) => onChange({ ...slide, minutes: minutes || undefined })}
            />
            <Check
              label={t('slide-off-paper')}
              value={!!slide.offPaper}
              onCommit={(on) => onChange({ ...slide, offPaper: on || undefined })}
            />
          </div>
          <div class="row">
            <Button primary label={t(original ? 'save' : 'slide-add')} />
            <Button label={t('draft-discard')} onClick={() => send({ type: 'discardDraft', name })} />
          </div>
        </Form>
      </main>
    );
  }
  return (
    <main class="page" tabIndex={-1}>
      <div class="row spread">
        <h1>{t('lesson-editing')}</h1>
        <Button label={t('lessons-all')} onClick={() => send({ type: 'show', params: {} })} />
      </div>
      {binned}
      <TextField
        label={t('lesson-title')}
        value={lesson.title}
        onCommit={(title) => send({ type: 'describe', id, changes: { title } })}
      />
      <Check
        label={t('lesson-with-problem')}
        value={!!lesson.problem}
        onCommit={(on) => send({ type: 'describe', id, changes: { problem: on || undefined } })}
      />
      <details>
        <summary>{t('lesson-plan')}</summary>
        <div class="two-columns">
          {(
            [
              ['aims', 'lesson-aims'],
              ['hardPoints', 'lesson-hard-points'],
            ] as const
          ).map(([field, label]) => (
            <TextField
              key={field}
              rows={3}
              label={t(label)}
              value={lesson[field] ?? ''}
              onCommit={(text) => send({ type: 'describe', id, changes: { [field]: text || undefined } })}
            />
          ))}
        </div>
      </details>
      <SlideList {...props} write={write} />
      <div class="row">
        {game.levels && <Button icon="plus" label={t('slide-add-level')} onClick={() => add(newLevelSlide(game))} />}
        <Button icon="plus" label={t('slide-add-question')} onClick={() => add(newQuestion(game))} />
        <Button
          icon="plus"
          label={t('slide-add-text')}
          onClick={() => add({ kind: 'text', heading: '', text: '', note: '' })}
        />
        <Button icon="plus" label={t('slide-add-code')} onClick={() => add(newCodeSlide(program))} />
        <Button icon="plus" label={t('slide-add-watch')} onClick={() => add(newWatchSlide(game))} />
        <Button icon="plus" label={t('slide-add-write')} onClick={() => add(newWriteSlide(program))} />
      </div>
      <div class="my-lessons-heading">
        <LessonActions source={{ mine: lessonName(id) }} lesson={lesson} send={send}>
          <SaveLesson lesson={lesson} send={send} />
          <Button class="link" label={t('teachers-link')} disabled={!lesson.slides.length} onClick={shareWhole} />
        </LessonActions>
      </div>
    </main>
  );
}
