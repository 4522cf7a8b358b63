// The student plays their own bot by hand.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Audience, Position } from '../../../features/game/game.ts';
import { parsePosition, viewOf } from '../../../features/game/position.ts';
import { Replay } from '../../../features/judging/Replay.tsx';
import { speed } from '../../../features/judging/replaying.ts';
import { StepButton } from '../../../features/stepping/StepButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { Playback } from '../../../ui/playback/playback.ts';
import { useSteps } from '../../../ui/playback/useSteps.ts';
import { Translatable } from '../../../ui/Text.tsx';
import { FoulNote } from './FoulNote.tsx';
import type { Sparring } from './gym.ts';
import { BOT_SEAT, OPPONENT_SEAT, tallyAfter } from './match.ts';
import { boutOf, isStale, sceneOf, stepRequest } from './shown.ts';
import type { PanelProps } from './state.ts';

const AUDIENCE: Audience = { hidden: false, peeking: false, place: 'replay' };

interface GameProps extends PanelProps {
  sparring: Sparring;
  start(): void;
}

/** The game's position, whose picture plays each step that is added to it. */
function useLivePosition({ state, sparring }: GameProps) {
  const params = sceneOf(state, sparring, sparring.game);
  const position = useMemo(() => parsePosition(state.game, params), [JSON.stringify(params)]);
  const { model } = position;
  const playback = useMemo(() => new Playback(model, model.length, speed, () => {}), []);
  useLayoutEffect(() => playback.follow(model, model.length, 'step'), [model]);
  useLayoutEffect(() => () => playback.follow(model, 0, 'jump'), []);
  const { drawn, told } = useSteps(playback.playhead, model.suspense);
  const [pictured, described] = [drawn, told].map((at) => ({ ...position, at })) as [Position, Position];
  return { pictured, described, progress: playback.playhead.progress, isPlaying: told < model.length };
}

function SparredGame(props: GameProps) {
  const { state, send, sparring, start, goTo } = props;
  const { game, stage, gym, stepper } = state;
  const { pictured, described, progress, isPlaying } = useLivePosition(props);
  const [bout, stepping] = [boutOf(sparring, sparring.game), stepper.current.value];
  // How the game has ended is told once the picture has shown it.
  const isOver = bout.isOver && !isPlaying;
  const hasNext = sparring.game + 1 < sparring.bouts.length;
  const { won, drawn, lost } = tallyAfter(sparring, sparring.game + Number(isOver));
  const outcome = bout.winner === undefined ? 'drawn' : bout.winner === OPPONENT_SEAT ? 'won' : 'lost';
  const foul = bout.fouls.find(({ seat }) => seat === BOT_SEAT);
  const step = () => {
    const request = stepRequest(state, sparring, { game: sparring.game, turn: foul?.turn });
    if (request) void stepper.open(request);
  };
  const goOn = () => {
    stepper.close();
    gym.nextGame();
  };
  return (
    <>
      <div class="row spread">
        <h2 data-testid="spar-score">{t('spar-score', { you: lost, bot: won, drawn })}</h2>
        <Button label={t(isStale(state) ? 'spar-again-edited' : 'spar-again')} onClick={start} />
      </div>
      {stepping?.params ? (
        <Replay game={game} params={stepping.params} isWrong={false} stepper={stepper} send={send} />
      ) : (
        <section class={`replay game-${game.id}`} aria-label={t('stage')}>
          <div class="stage-head">
            <p class="sentence" aria-live="polite" aria-atomic="true">
              <Translatable text={described.at ? game.sentence(described, AUDIENCE) : t('spar-choose')} />
            </p>
          </div>
          <div class="runs">
            <div class="stage">
              <game.Stage {...viewOf(game, pictured, AUDIENCE)} progress={progress} />
            </div>
          </div>
        </section>
      )}
      <div class="spar-controls">
        {isOver ? (
          <div class="row" role="status">
            <h2>{t(`spar-${outcome}`)}</h2>
            {!isStale(state) && <StepButton stepper={stepper} onOpen={step} />}
            {hasNext ? <Button primary label={t('spar-next')} onClick={goOn} /> : <b>{t('spar-over')}</b>}
            {foul && (
              <p class="advice foul">
                <FoulNote state={state} foul={foul} goTo={goTo} />
              </p>
            )}
          </div>
        ) : (
          <stage.Hand
            bout={bout}
            isOff={isPlaying || !!sparring.isBotChoosing}
            onChoose={(gesture) => gym.chooseGesture(gesture)}
          />
        )}
      </div>
    </>
  );
}

export function Spar(props: PanelProps) {
  const { state, fight } = props;
  const { gym, stepper } = state;
  const [latest, sparring] = [gym.latest.value, gym.sparring.value];
  const start = async () => {
    stepper.close();
    if ((latest?.bot && !isStale(state)) || (await fight())) await gym.startSparring();
  };
  if (sparring) return <SparredGame key={`${sparring.seed} ${sparring.game}`} {...props} {...{ sparring, start }} />;
  if (latest?.progress) return null;
  return (
    <>
      <p class="notes">{t('spar-intro')}</p>
      <Button primary icon="play" label={t('spar-start')} onClick={start} />
    </>
  );
}
