// The front door: each problem as a moving picture, and the teacher's ways in.
import { useSignal } from '@preact/signals';
import type { Send } from '../../app/session/intents.ts';
import type { Page, PageProps } from '../../app/session/page.ts';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { isStudentsPackage } from '../../core/embedded.ts';
import type { Game } from '../../features/game/game.ts';
import { firstUnwon, LevelPips } from '../../features/level/LevelPips.tsx';
import { plainPage } from '../../features/play/plainPage.ts';
import { problemText } from '../../features/statement/Statement.tsx';
import { myProgress } from '../../features/student/student.ts';
import { ARENA_ID } from '../../runners/base/source.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/i18n/language.ts';
import { prefersStillness } from '../../ui/playback/playhead.ts';
import { Translatable } from '../../ui/Text.tsx';
import { Demo } from './Demo.tsx';
import './home.css';

function Card({ game, playing, send }: { game: Game; playing: boolean; send: Send }) {
  const { id, name } = game;
  const next = game.levels && firstUnwon(game);
  return (
    <section class="card problem-card" aria-labelledby={`card-${id}`}>
      <Demo game={game} playing={playing} />
      <h2 id={`card-${id}`}>{t(name)}</h2>
      <p>
        <Translatable text={problemText(game, 'teaser') ?? ''} />
      </p>
      <p class="soft small topics">{problemText(game, 'topics')}</p>
      {game.levels && <LevelPips game={game} send={send} />}
      <div class="row">
        <RouteLink class="button primary" route={id} params={next ? { level: String(next) } : {}} send={send}>
          <Icon name="play" /> {t('part-play')}
        </RouteLink>
        <RouteLink class="button" route={`${id}/problem`} send={send}>
          {t('part-read')}
        </RouteLink>
        <RouteLink class="button" route={`${id}/code`} send={send}>
          {t('write-code')}
        </RouteLink>
      </div>
    </section>
  );
}

function ArenaCard({ send }: { send: Send }) {
  return (
    <section class="card row arena-card" aria-labelledby="card-arena">
      <h2 id="card-arena">{t('route-arena')}</h2>
      <p>
        <Translatable text={t('home-arena')} />
      </p>
      <RouteLink class="button primary" route={`${ARENA_ID}/code`} send={send}>
        {t('part-write-bot')}
      </RouteLink>
      {!isStudentsPackage && (
        <RouteLink class="button" route={ARENA_ID} send={send}>
          {t('home-tournament')}
        </RouteLink>
      )}
    </section>
  );
}

export function homePage(games: Game[]): Page<undefined, never> {
  function View({ send }: PageProps<undefined, never>) {
    const playing = useSignal(!prefersStillness());
    const forgetProgress = () => {
      myProgress().clear();
      // Where a game was left may be a level's answer.
      send({ type: 'forgetPlaces', routes: games.map(({ id }) => id) });
    };
    return (
      <main class="page home" tabIndex={-1}>
        <header>
          <h1>
            <Translatable text={t('home-title')} />
          </h1>
          <p class="soft">
            <Translatable text={t('home-lead')} />
          </p>
        </header>
        <div class="problem-cards">
          {games.map((game) => (
            <Card key={game.id} game={game} playing={playing.value} send={send} />
          ))}
        </div>
        <ArenaCard send={send} />
        <section class="row teaching">
          {myProgress().names.length > 0 && (
            <Confirm label={t('levels-forget')} warning={t('levels-forget-warning')} onConfirm={forgetProgress} />
          )}
          {!isStudentsPackage && (
            <>
              <h2>{t('home-teaching')}</h2>
              <RouteLink class="button" route="lessons" send={send}>
                {t('home-lessons')}
              </RouteLink>
              <RouteLink class="button" route="teach" send={send}>
                {t('home-homework')}
              </RouteLink>
            </>
          )}
          {!prefersStillness() && (
            <Button
              class="link small stillness"
              label={t(playing.value ? 'home-pause' : 'home-play')}
              onClick={() => (playing.value = !playing.value)}
            />
          )}
        </section>
      </main>
    );
  }
  return { ...plainPage<undefined>(games), open: () => undefined, print: () => ({}), View };
}
