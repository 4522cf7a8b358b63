import type { ComponentChildren } from 'preact';
import type { Game } from '../../shell/game/game.ts';
import { lookUp, t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { orNotice } from '../../shell/session/notices.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { readyLesson } from './lesson.ts';
import type { LessonsIntent, Medium } from './state.ts';

/** The ways to use a game's `ready` lesson, or else the teacher's own. */
export function LessonActions({
  ready,
  disabled,
  send,
}: {
  ready?: Game;
  disabled?: boolean;
  send: Send<LessonsIntent>;
}) {
  const start = (medium: Medium) => ({ disabled, onClick: () => send({ type: 'start', ready, medium }) });
  return (
    <>
      <Button primary icon="play" label={t('lesson-start')} {...start('class')} />
      <Button label={t('worksheet')} {...start('worksheet')} />
      <Button label={t('answer-key')} {...start('key')} />
    </>
  );
}

export function LessonList({
  games,
  send,
  children,
}: {
  games: Game[];
  send: Send<LessonsIntent>;
  children: ComponentChildren;
}) {
  return (
    <main class="page" tabIndex={-1}>
      <h1>{t('route-lessons')}</h1>
      <p class="soft">{t('lessons-intro')}</p>
      <div class="lesson-cards">
        {games.map(
          (game) =>
            game.lesson && (
              <section key={game.id} class="card stack">
                <p class="soft small">{t(game.name)}</p>
                <h2>{lookUp(`lesson-${game.id}`)}</h2>
                <p>{lookUp(`lesson-${game.id}-about`)}</p>
                <div class="row">
                  <LessonActions ready={game} send={send} />
                  <Button
                    label={t('lesson-copy')}
                    onClick={() => orNotice(send, { type: 'copyToMine', lesson: readyLesson(game) })}
                  />
                </div>
              </section>
            ),
        )}
      </div>
      {children}
    </main>
  );
}
