import { useMemo } from 'preact/hooks';
import { language, lookUp, t } from '../../shell/i18n/language.ts';
import { Button } from '../../shell/ui/controls.tsx';
import type { Params } from '../../shell/url/link.ts';
import { copyToMine, LessonActions } from './actions.tsx';
import { Editor } from './Editor.tsx';
import { BUILT_IN, builtIn, lessonOf } from './lesson.ts';
import { Player } from './Player.tsx';
import { Worksheet } from './Worksheet.tsx';

function Shelf() {
  return (
    <main class="page">
      <h1>{t('route-lessons')}</h1>
      <p class="soft">{t('lessons-intro')}</p>
      <div class="lesson-cards">
        {BUILT_IN.map((game) => (
          <section key={game} class="card stack">
            <p class="soft small">{t(`route-${game}`)}</p>
            <h2>{lookUp(`lesson-${game}`)}</h2>
            <p>{lookUp(`lesson-${game}-about`)}</p>
            <div class="row">
              <LessonActions params={() => ({ lesson: game })} />
              <Button label={t('lesson-copy')} onClick={() => copyToMine(builtIn(game))} />
            </div>
          </section>
        ))}
      </div>
      <Editor />
    </main>
  );
}

export function Lessons({ params }: { params: Params }) {
  const lesson = useMemo(() => lessonOf(params), [params.data, params.lesson, language.value]);
  if (!lesson) return <Shelf />;
  if (params.view === 'worksheet' || params.view === 'key')
    return <Worksheet lesson={lesson} isKey={params.view === 'key'} />;
  return <Player lesson={lesson} params={params} />;
}
