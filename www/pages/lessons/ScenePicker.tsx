// Choosing the moment of a game that a question is about.
import { attempt } from '../../shell/core/errors.ts';
import type { Example, Game, Position } from '../../shell/game/game.ts';
import { openPosition, parsePosition } from '../../shell/game/position.ts';
import { t } from '../../shell/i18n/language.ts';
import { EDITABLE } from '../../shell/session/drafts.ts';
import type { Send } from '../../shell/session/intents.ts';
import { orNotice } from '../../shell/session/notices.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { NumberField, Select, TextField } from '../../shell/ui/Field.tsx';
import type { Params } from '../../shell/url/params.ts';

interface ScenePickerProps {
  game: Game;
  params: Params;
  /** Nothing while the scene is refused. */
  position: Position | undefined;
  /** Where the game's own page was left. */
  left: Params;
  onChange(params: Params): void;
  send: Send;
}

export function paramsOf(game: Game, { scene, at }: Position): Params {
  return { ...game.print(scene), at: String(at) };
}

export function ScenePicker({ game, params, position, left, onChange, send }: ScenePickerProps) {
  const use = (open: () => Position) => attempt(() => onChange(paramsOf(game, open()))).error;
  const useExample = ({ scene, at }: Example) =>
    use(() => openPosition(game, { scene: { ...game.parse({}), ...scene }, at }));
  const input = params.in ?? (position && position.model.inputSize <= EDITABLE ? position.model.inputText() : '');
  const typeInput = (text: string) => onChange({ ...game.print(game.withInput(game.parse(params), text)), at: '0' });
  return (
    <>
      <div class="row fields">
        <Select
          label={t('examples')}
          value=""
          options={[['', t('scene-choose')], ...game.examples.map(({ name }): [string, string] => [name, t(name)])]}
          onCommit={(chosen) => useExample(game.examples.find(({ name }) => name === chosen) as Example)}
        />
        <NumberField
          label={t('scene-step', { length: position?.model.length ?? 0 })}
          value={position?.at}
          min={0}
          max={position?.model.length ?? 0}
          onCommit={(at) => onChange({ ...params, at: String(at) })}
        />
      </div>
      <TextField code rows={3} label={t('input-text')} value={input} onCommit={typeInput} />
      <p class="soft small">{t('scene-help')}</p>
      <div class="row">
        <Button
          label={t('scene-set-up')}
          onClick={() => orNotice(send, { type: 'open', link: { route: game.id, params } })}
        />
        <Button label={t('scene-take')} onClick={() => use(() => parsePosition(game, left))} />
      </div>
    </>
  );
}
