// A level on its game's own page, with the way to the other levels and on from the last.
import type { Params } from '../../app/links/params.ts';
import type { Send } from '../../app/session/intents.ts';
import { RouteLink } from '../../app/session/RouteLink.tsx';
import { levelsOf } from '../../core/games.ts';
import { LevelPips } from '../../features/level/LevelPips.tsx';
import { LevelPlayer } from '../../features/level/LevelPlayer.tsx';
import { endingOf, type Level, type LevelIntent } from '../../features/level/level.ts';
import { YOUR_MOVE } from '../../features/timeline/Timeline.tsx';
import { Button } from '../../ui/Button.tsx';
import { type Label, t } from '../../ui/i18n/language.ts';
import { NEXT, PREVIOUS, type Shortcut } from '../../ui/keys.ts';

interface LevelScreenProps {
  level: Level;
  /** Where free play was left. */
  freePlay: Params;
  presenting: boolean;
  send: Send<LevelIntent>;
}

interface Way {
  label: Label;
  follow(): void;
}

/** The first is where a clicker goes. */
function waysOn({ level: { game, number, scene }, send }: LevelScreenProps): Way[] {
  const opening = (params: Params) => () => send({ type: 'open', link: { route: game.id, params } });
  if (number < levelsOf(game.id).length) return [{ label: 'level-next', follow: opening({ level: `${number + 1}` }) }];
  return [
    ...(game.levels?.afterLast?.(scene) ?? []).map(({ label, params }) => ({ label, follow: opening(params) })),
    { label: 'write-code', follow: () => send({ type: 'visit', route: `${game.id}/code` }) },
  ];
}

export function LevelScreen(props: LevelScreenProps) {
  const { level, freePlay, presenting, send } = props;
  const { game, number, at, model } = level;
  const ways = waysOn(props);
  const next = () => {
    const outcome = endingOf(level);
    if (outcome?.isWon) ways[0]?.follow();
    else if (at < model.length) send({ type: 'forward' });
    // A clicker cannot make a move, so for a class it steps through a win.
    else if (presenting) send({ type: 'show', motion: 'jump' });
    else send(outcome ? { type: 'retry' } : { type: 'notice', notice: YOUR_MOVE });
  };
  const shortcuts: Shortcut[] = [
    { keys: NEXT, label: 'step-forward', run: next },
    { keys: PREVIOUS, label: 'step-back', run: () => send({ type: 'back' }) },
  ];
  const links = (
    <div class="row level-links">
      <LevelPips game={game} current={number} send={send} />
      <RouteLink class="aside" route={game.id} params={freePlay} send={send}>
        {t('free-play')}
      </RouteLink>
    </div>
  );
  return (
    <main class="level-page" tabIndex={-1}>
      <h1 class="unseen">{t(game.name)}</h1>
      <LevelPlayer key={number} level={level} shortcuts={shortcuts} links={links} send={send}>
        {ways.map(({ label, follow }, i) => (
          <Button key={label} primary={i === 0} label={t(label)} onClick={follow} />
        ))}
      </LevelPlayer>
    </main>
  );
}
