// Choosing the moment of a game that a question is about.

import { useLayoutEffect } from 'preact/hooks';
import type { Params } from '../../app/links/params.ts';
import { EDITABLE } from '../../app/session/drafts.ts';
import type { Send } from '../../app/session/intents.ts';
import { attempt } from '../../core/errors.ts';
import type { Example, Game, Position } from '../../features/game/game.ts';
import { openPosition, parsePosition } from '../../features/game/position.ts';
import { Button } from '../../ui/Button.tsx';
import { Select, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';

interface ScenePickerProps {
  game: Game;
  params: Params;
  /** Undefined while the scene is refused. */
  position: Position | undefined;
  /** Where the game's own page was left. */
  left: Params;
  /** The teacher has come back from there, and wants the picture as they left it. */
  wasAway: boolean;
  onLeave(): void;
  onChange(params: Params): void;
  send: Send;
}

function paramsOf(game: Game, { scene, at }: Position): Params {
  return { ...game.print(scene), at: String(at) };
}

export function ScenePicker({ game, params, position, left, wasAway, onLeave, onChange, send }: ScenePickerProps) {
  const use = (open: () => Position) => attempt(() => onChange(paramsOf(game, open()))).error;
  const useExample = ({ scene, at }: Example) =>
    use(() => openPosition(game, { scene: { ...game.parse({}), ...scene }, at }));
  const input = params.in ?? (position && position.model.inputSize <= EDITABLE ? position.model.inputText() : '');
  const typeInput = (text: string) => onChange({ ...game.print(game.withInput(game.parse(params), text)), at: '0' });
  const setUp = () => {
    onLeave();
    const error = send({ type: 'open', link: { route: game.id, params } });
    send({
      type: 'notice',
      notice: error ? { content: error } : { content: { message: 'scene-come-back' }, mild: true },
    });
  };
  useLayoutEffect(() => void (wasAway && use(() => parsePosition(game, left))), []);
  return (
    <>
      <div class="row fields">
        <Select
          label={t('examples')}
          value=""
          options={[['', t('scene-choose')], ...game.examples.map(({ name }): [string, string] => [name, t(name)])]}
          onCommit={(chosen) => useExample(game.examples.find(({ name }) => name === chosen) as Example)}
        />
        {!!position?.model.length && (
          <label class="field steps-played">
            <span>{t('scene-step', { at: position.at, length: position.model.length })}</span>
            <input
              type="range"
              max={position.model.length}
              value={position.at}
              onInput={(event) => onChange({ ...params, at: event.currentTarget.value })}
            />
          </label>
        )}
      </div>
      <TextField code rows={3} label={t('input-text')} value={input} onCommit={typeInput} />
      <p class="soft small">{t('scene-help')}</p>
      <Button label={t('scene-set-up')} onClick={setUp} />
    </>
  );
}
