// Writing a slide on which a game is played or watched.

import { attempt } from '../../core/errors.ts';
import type { Game } from '../../features/game/game.ts';
import { levelText } from '../../features/game/levelText.ts';
import { parsePosition } from '../../features/game/position.ts';
import type { LevelSlide, WatchSlide } from '../../features/lesson/lesson.ts';
import { LEVEL_NUMBERS } from '../../features/level/LevelPips.tsx';
import { Select, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import { ScenePicker } from './ScenePicker.tsx';
import { gameOf } from './slide.ts';
import { type FieldsProps, GameField, NoteField } from './slideFields.tsx';

export const newLevelSlide = ({ id }: Game): LevelSlide => ({ kind: 'level', game: id, level: 1, note: '' });
export const newWatchSlide = ({ id }: Game): WatchSlide => ({
  kind: 'watch',
  game: id,
  params: {},
  heading: '',
  note: '',
});

export function LevelFields({ slide, games, onChange }: FieldsProps<LevelSlide>) {
  const game = gameOf(slide, games);
  const nameOf = (number: number) =>
    t('labelled', { label: t('level-number', { number }), value: levelText(game, number, 'name') });
  return (
    <>
      <div class="row fields">
        <GameField
          value={game.id}
          games={games.filter(({ levels }) => levels)}
          onCommit={(id) => onChange({ ...slide, game: id })}
        />
        <Select
          label={t('levels')}
          value={String(slide.level)}
          options={LEVEL_NUMBERS.map((number) => [String(number), nameOf(number)])}
          onCommit={(number) => onChange({ ...slide, level: Number(number) })}
        />
      </div>
      <p>{levelText(game, slide.level, 'goal')}</p>
      <p class="soft small">{levelText(game, slide.level, 'idea')}</p>
      <NoteField slide={slide} onChange={onChange} />
    </>
  );
}

export function WatchFields({ slide, games, leftAt, onChange, ...picker }: FieldsProps<WatchSlide>) {
  const game = gameOf(slide, games);
  const { value: position, error } = attempt(() => parsePosition(game, slide.params));
  return (
    <>
      <TextField
        label={t('slide-title')}
        value={slide.heading}
        onCommit={(heading) => onChange({ ...slide, heading })}
      />
      <GameField value={game.id} games={games} onCommit={(id) => onChange({ ...slide, game: id, params: {} })} />
      <ScenePicker
        game={game}
        params={slide.params}
        position={position}
        left={leftAt(game.id)}
        {...picker}
        onChange={(params) => onChange({ ...slide, params })}
      />
      <Alert error={error} />
      <NoteField slide={slide} onChange={onChange} />
    </>
  );
}
