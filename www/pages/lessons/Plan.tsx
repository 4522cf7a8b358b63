// A lesson's plan on one page: its aims, its hard points, and what happens in each minute.
import type { Game } from '../../features/game/game.ts';
import { gistOf, isAsking, type Slide, timetableOf, titleOf } from '../../features/lesson/lesson.ts';
import { t } from '../../ui/i18n/language.ts';
import { PaperBar, type PaperProps } from './PaperBar.tsx';
import { levelNote } from './ready.ts';
import { gameOf, keyOf, useSlide } from './slide.ts';

export function noteOf({ note, minutes }: Slide): string {
  return t('labelled', { label: minutes ? t('slide-note-timed', { minutes }) : t('slide-note'), value: note });
}

function Activity({ slide, games }: { slide: Slide; games: Game[] }) {
  const question = isAsking(slide) ? slide : undefined;
  const { value: opened } = useSlide(question, games);
  return (
    <>
      <th scope="row">
        {t(question ? 'plan-question' : `plan-${slide.kind as 'level' | 'watch' | 'write' | 'text'}`)}
      </th>
      <td>
        {gistOf(slide)} <b>{question && opened && keyOf(question, opened)}</b>
      </td>
      <td>{slide.note || (slide.kind === 'level' && levelNote(gameOf(slide, games), slide.level))}</td>
    </>
  );
}

function Points({ heading, text }: { heading: string; text: string | undefined }) {
  return text?.trim() ? (
    <section>
      <h2>{heading}</h2>
      <ul>{text.split('\n').map((line) => line.trim() && <li key={line}>{line}</li>)}</ul>
    </section>
  ) : null;
}

export function Plan(props: PaperProps) {
  const {
    open: { lesson },
    games,
  } = props;
  const timetable = timetableOf(lesson);
  return (
    <main class="page paper plan" tabIndex={-1}>
      <PaperBar {...props} />
      <h1>{t('labelled', { label: t('lesson-plan'), value: titleOf(lesson) })}</h1>
      <div class="two-columns">
        <Points heading={t('lesson-aims')} text={lesson.aims} />
        <Points heading={t('lesson-hard-points')} text={lesson.hardPoints} />
      </div>
      <table class="plain">
        <thead>
          <tr>
            {(['plan-minutes', 'plan-stage', 'plan-activity', 'slide-note'] as const).map((label) => (
              <th key={label} scope="col">
                {t(label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {timetable.map(({ slide, from, to }, i) => (
            <tr key={i}>
              <td>{to > from && `${from}–${to}`}</td>
              {slide ? (
                <Activity slide={slide} games={games} />
              ) : (
                <>
                  <th scope="row">{t('lesson-problem')}</th>
                  <td colSpan={2}>{t('plan-problem')}</td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </main>
  );
}
