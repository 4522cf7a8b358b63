// The fields that the forms of several kinds of slide share.
import type { Params } from '../../app/links/params.ts';
import type { Send } from '../../app/session/intents.ts';
import type { Game } from '../../features/game/game.ts';
import { type Asking, LETTERS, type Slide, type TextSlide, type WriteSlide } from '../../features/lesson/lesson.ts';
import { Select, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';

export interface FieldsProps<S> {
  slide: S;
  games: Game[];
  leftAt(route: string): Params;
  wasAway: boolean;
  onLeave(): void;
  onChange(slide: S): void;
  send: Send;
}

export function GameField({ games, ...field }: { games: Game[]; value: string; onCommit(id: string): void }) {
  return <Select label={t('game')} options={games.map(({ id, name }) => [id, t(name)])} {...field} />;
}

export function NoteField<S extends Slide>({ slide, onChange }: { slide: S; onChange(slide: S): void }) {
  return (
    <TextField rows={2} label={t('slide-note')} value={slide.note} onCommit={(note) => onChange({ ...slide, note })} />
  );
}

export function TextFields<S extends TextSlide | WriteSlide>({
  slide,
  onChange,
}: {
  slide: S;
  onChange(slide: S): void;
}) {
  return (
    <>
      <TextField
        label={t('slide-title')}
        value={slide.heading}
        onCommit={(heading) => onChange({ ...slide, heading })}
      />
      <TextField
        rows={6}
        label={t('slide-text')}
        value={slide.text}
        onCommit={(text) => onChange({ ...slide, text })}
      />
      <NoteField slide={slide} onChange={onChange} />
    </>
  );
}

type Answers = Pick<Asking, 'choices' | 'answer'>;

export function WrittenChoices({ slide, change }: { slide: Answers; change(changes: Answers): void }) {
  const type = (index: number) => (text: string) =>
    change({ choices: LETTERS.map((_, i) => (i === index ? text : (slide.choices?.[i] ?? ''))) });
  return (
    <div class="slide-fields">
      {LETTERS.map((letter, i) => (
        <TextField
          key={letter}
          label={t('slide-choice', { letter })}
          value={slide.choices?.[i] ?? ''}
          onCommit={type(i)}
        />
      ))}
      <Select
        label={t('slide-answer')}
        value={slide.answer ?? ''}
        options={[['', t('scene-choose')], ...LETTERS.map((letter): [string, string] => [letter, letter])]}
        onCommit={(answer) => change({ answer: answer || undefined })}
      />
    </div>
  );
}
