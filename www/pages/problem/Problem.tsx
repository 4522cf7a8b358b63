// A whole problem, laid out as online judges do.
import { useMemo } from 'preact/hooks';
import { attempt } from '../../shell/core/errors.ts';
import { gameInfo } from '../../shell/core/games.ts';
import type { Game } from '../../shell/game/game.ts';
import { parsePosition } from '../../shell/game/position.ts';
import { describeRules } from '../../shell/game/rules.ts';
import { OpenPoints, ProblemPart, problemText } from '../../shell/game/Statement.tsx';
import { t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Icon } from '../../shell/ui/Icon.tsx';
import { Prose } from '../../shell/ui/Prose.tsx';
import { RouteLink } from '../../shell/ui/RouteLink.tsx';

export interface ProblemProps {
  game: Game;
  /** The teacher's, as a link holds them. */
  rules: string;
  send: Send;
}

/** Under a teacher's rules the sample has another answer, or is no input at all. */
export function Sample({ game, rules, send }: ProblemProps) {
  const { sample, sampleAnswer: released } = gameInfo(game.id);
  const answerUnder = () => parsePosition(game, { in: sample, rules }).model.answer?.cases.join('');
  const sampleAnswer = useMemo(() => (rules ? attempt(answerUnder).value : released), [game, rules]);
  if (sampleAnswer === undefined) return null;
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
      {!rules && <Prose text={problemText(game, 'sample') ?? ''} />}
      <RouteLink
        class="button unprinted"
        route={game.id}
        params={{ ...game.sample, rules: rules || undefined }}
        motion="play"
        send={send}
      >
        <Icon name="play" /> {t('sample-watch')}
      </RouteLink>
    </section>
  );
}

export function ProblemParts(props: ProblemProps) {
  const { game, rules } = props;
  return (
    <>
      {rules && (
        <section class="card changed-rules">
          <h2>{t('rules-changed')}</h2>
          <ul>
            {describeRules(game, '', rules).map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </section>
      )}
      <div class="card parts-of-problem">
        <div>
          <ProblemPart game={game} part="story" />
          <ProblemPart game={game} part="rules" />
        </div>
        <div>
          <ProblemPart game={game} part="functions" />
          <ProblemPart game={game} part="input" />
          <ProblemPart game={game} part="output" />
          <Sample {...props} />
          <ProblemPart game={game} part="limits" />
        </div>
      </div>
    </>
  );
}

export function Problem(props: ProblemProps) {
  const { game, send } = props;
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
      <ProblemParts {...props} />
      <OpenPoints game={game} />
      <p class="soft small">{problemText(game, 'source')}</p>
    </main>
  );
}
