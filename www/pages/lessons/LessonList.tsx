import type { ComponentChildren } from 'preact';
import { chooseFile } from '../../app/files/read.ts';
import type { Params } from '../../app/links/params.ts';
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import { isStudentsPackage } from '../../core/embedded.ts';
import { setting } from '../../core/storage.ts';
import { lessonName, lessonOf, lessonsInUse } from '../../features/documents/lessons.ts';
import type { Game, LessonLanguage } from '../../features/game/game.ts';
import { type Lesson, printLesson, questionsIn, titleOf, withoutNotes } from '../../features/lesson/lesson.ts';
import { Button } from '../../ui/Button.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { PAPERS } from './PaperBar.tsx';
import { LESSON_LANGUAGES, nameOf, type Ready, readyLesson, readyOf, sourceOf } from './ready.ts';
import { forStudents, type LessonsIntent } from './state.ts';

type Sends = { send: Send<LessonsIntent> };

const chosenLanguage = setting('lesson-language');

interface ActionsProps extends Sends {
  source: Params;
  lesson: Lesson;
  /** More links. */
  children: ComponentChildren;
}

/** The ways to use a lesson. */
export function LessonActions({ source, lesson, send, children }: ActionsProps) {
  const disabled = !lesson.slides.length;
  const show = (params: Params) => ({
    disabled,
    onClick: () => orNotice(send, { type: 'show', params: { ...source, ...params } }),
  });
  const share = () => {
    const params = { ...forStudents({ source, lesson }), mode: 'alone' };
    send({
      type: 'dialog',
      dialog: { name: 'share', link: { route: 'lessons', params }, label: 'students-link-about' },
    });
  };
  const teach = () => {
    orNotice(send, { type: 'show', params: source });
    send({ type: 'present', on: true });
  };
  if (isStudentsPackage) return <Button primary label={t('lesson-alone')} {...show({})} />;
  return (
    <div class="stack">
      <div class="row">
        <Button primary icon="present" label={t('lesson-start')} disabled={disabled} onClick={teach} />
        <Button label={t('lesson-alone')} {...show({ mode: 'alone' })} />
      </div>
      <div class="row links">
        <Button class="link" label={t('students-link')} disabled={disabled} onClick={share} />
        {PAPERS.map(([view, label]) => (
          <Button key={view} class="link" label={t(label)} {...show({ view })} />
        ))}
        {children}
      </div>
    </div>
  );
}

function ReadyLesson({ ready, Heading, send }: Sends & { ready: Ready; Heading: 'h2' | 'h3' }) {
  const lesson = readyLesson(ready);
  return (
    <div class="stack">
      <Heading>{lesson.title}</Heading>
      <p>{lookUp(`lesson-${nameOf(ready)}-about`)}</p>
      <LessonActions source={sourceOf(ready)} lesson={lesson} send={send}>
        <Button
          class="link"
          label={t('lesson-copy')}
          onClick={() =>
            orNotice(send, {
              type: 'addLesson',
              lesson: { ...lesson, title: t('lesson-copy-title', { title: lesson.title }) },
            })
          }
        />
      </LessonActions>
    </div>
  );
}

function ReadyCard({ game, language, send }: Sends & { game: Game; language: LessonLanguage }) {
  const [first, ...more] = readyOf(game, language);
  return first ? (
    <section class="card stack">
      <p class="soft small">{t(game.name)}</p>
      <ReadyLesson ready={first} Heading="h2" send={send} />
      {more.length > 0 && (
        <details class="more-questions">
          <summary>{t('lessons-more')}</summary>
          {more.map((ready) => (
            <ReadyLesson key={ready.part} ready={ready} Heading="h3" send={send} />
          ))}
        </details>
      )}
    </section>
  ) : null;
}

export function SaveLesson({ lesson, send }: Sends & { lesson: Lesson }) {
  const save = (name: string, content: string) => send({ type: 'save', name: `${name}.leitai.json`, content });
  const title = lesson.title.trim() || 'lesson';
  const forStudents = () => printLesson({ ...withoutNotes(lesson), forStudents: true });
  return (
    <>
      <Button
        class="link"
        label={t('lesson-save-students')}
        onClick={() => save(t('file-for-students', { title }), forStudents())}
      />
      <Button class="link" label={t('lesson-save')} onClick={() => save(title, printLesson(lesson))} />
    </>
  );
}

function MyLessonCard({ id, lesson, send }: Sends & { id: string; lesson: Lesson }) {
  return (
    <section class="card stack">
      <h3>{titleOf(lesson)}</h3>
      <p class="soft small grows">{t('lesson-questions', { count: questionsIn(lesson) })}</p>
      <LessonActions source={{ mine: lessonName(id) }} lesson={lesson} send={send}>
        <Button
          class="link"
          label={t('lesson-edit')}
          onClick={() => orNotice(send, { type: 'show', params: { edit: id } })}
        />
        <SaveLesson lesson={lesson} send={send} />
        <Button class="link" label={t('lesson-remove')} onClick={() => orNotice(send, { type: 'removeLesson', id })} />
      </LessonActions>
    </section>
  );
}

function MyLessons({ send }: Sends) {
  const create = () => send({ type: 'addLesson', lesson: { title: '', problem: true, slides: [] } });
  return (
    <>
      <div class="row my-lessons-heading">
        <h2>{t('lessons-mine')}</h2>
        <Button icon="plus" label={t('lesson-new')} onClick={create} />
        <Button label={t('lesson-open')} onClick={chooseFile} />
      </div>
      <p class="soft small">{t('lessons-mine-help')}</p>
      <div class="lesson-cards">
        {lessonsInUse().map(([id, stored]) => (
          <MyLessonCard key={id} id={id} lesson={lessonOf(stored)} send={send} />
        ))}
      </div>
    </>
  );
}

export function LessonList({ games, send }: Sends & { games: Game[] }) {
  const language = LESSON_LANGUAGES.find((name) => name === chosenLanguage.value) ?? 'cpp';
  return (
    <main class="page" tabIndex={-1}>
      <div class="row spread">
        <h1>{t('route-lessons')}</h1>
        <LanguageSwitch value={language} onChoose={(name) => (chosenLanguage.value = name)} />
      </div>
      <p class="soft">{t(isStudentsPackage ? 'lessons-intro-students' : 'lessons-intro')}</p>
      <div class="lesson-cards ready">
        {games.map((game) => (
          <ReadyCard key={game.id} game={game} language={language} send={send} />
        ))}
      </div>
      {isStudentsPackage ? <Button label={t('lesson-open')} onClick={chooseFile} /> : <MyLessons send={send} />}
    </main>
  );
}
