// A whole problem, laid out as online judges do.
import { gameInfo } from '../../shell/core/games.ts';
import type { Game } from '../../shell/game/game.ts';
import { OpenPoints, ProblemPart, problemText } from '../../shell/game/Statement.tsx';
import { t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import { Prose } from '../../shell/ui/Prose.tsx';
import { RouteLink } from '../../shell/ui/RouteLink.tsx';

export function Sample({ game, send }: { game: Game; send: Send }) {
  const { sample, sampleAnswer } = gameInfo(game.id);
  const texts = [
    ['sample-input', sample],
    ['sample-output', sampleAnswer],
  ] as const;
  return (
    <section class="part part-sample">
      <h2>{t('part-sample')}</h2>
      <div class="samples">
        {texts.map(([name, text]) => (
          <div key={name}>
            <div class="row spread">
              <h3 class="soft small">{t(name)}</h3>
              <Button class="link small unprinted" label={t('copy')} onClick={() => send({ type: 'copy', text })} />
            </div>
            <pre>{text}</pre>
          </div>
        ))}
      </div>
      <Prose text={problemText(game, 'sample') ?? ''} />
      <RouteLink class="button unprinted" route={game.id} params={game.sample ?? {}} motion="play" send={send}>
        <Icon name="play" /> {t('sample-watch')}
      </RouteLink>
    </section>
  );
}

export function Problem({ game, send }: { game: Game; send: Send }) {
  return (
    <main class="page problem" tabIndex={-1}>
      <header class="row spread">
        <h1>{t(game.name)}</h1>
        <div class="row unprinted aside">
          <RouteLink class="button primary" route={game.id} send={send}>
            <Icon name="play" /> {t('part-play')}
          </RouteLink>
          <RouteLink class="button" route={`${game.id}/code`} send={send}>
            {t('write-code')}
          </RouteLink>
          <Button label={t('print')} onClick={() => print()} />
        </div>
      </header>
      <div class="card parts-of-problem">
        <div>
          <ProblemPart game={game} part="story" />
          <ProblemPart game={game} part="rules" />
        </div>
        <div>
          <ProblemPart game={game} part="functions" />
          <ProblemPart game={game} part="input" />
          <ProblemPart game={game} part="output" />
          <Sample game={game} send={send} />
          <ProblemPart game={game} part="limits" />
        </div>
      </div>
      <OpenPoints game={game} />
      <p class="soft small">{problemText(game, 'source')}</p>
    </main>
  );
}
