// The fields that the forms of several kinds of slide share.
import type { Game } from '../../features/game/game.ts';
import type { Slide } from '../../features/lesson/lesson.ts';
import { Select, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';

export function GameField({ games, ...field }: { games: Game[]; value: string; onCommit(id: string): void }) {
  return <Select label={t('game')} options={games.map(({ id, name }) => [id, t(name)])} {...field} />;
}

export function NoteField<S extends Slide>({ slide, onChange }: { slide: S; onChange(slide: S): void }) {
  return (
    <TextField rows={2} label={t('slide-note')} value={slide.note} onCommit={(note) => onChange({ ...slide, note })} />
  );
}
