// Writing a question on a game, with its picture and its key in view.

import type { Game } from '../../features/game/game.ts';
import type { Asking, QuestionSlide } from '../../features/lesson/lesson.ts';
import { Select, TextField } from '../../ui/Field.tsx';
import { hasMessage, lookUp, t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import { ScenePicker } from './ScenePicker.tsx';
import { gameOf, keyOf, useSlide } from './slide.ts';
import { type FieldsProps, GameField, NoteField, WrittenChoices } from './slideFields.tsx';
import { Exercise } from './Worksheet.tsx';

/** Beside what the core marks: the teacher's own choices, and a question for discussion. */
const [WRITTEN, OPEN] = ['+', '-'];

const wordingOf = (game: Game, ask: string | undefined): string =>
  ask && game.asks.includes(ask) ? lookUp(`ask-${ask}`) : '';

export function newQuestion(game: Game): QuestionSlide {
  const [ask] = game.asks;
  return { game: game.id, params: { at: '0' }, ask, question: wordingOf(game, ask), reason: '', note: '' };
}

/** Nothing checks a teacher's own wording, so what the key really answers is shown beside it. */
export function Reworded({ slide: { ask, question } }: { slide: Asking }) {
  const asked = hasMessage(`ask-${ask}`) ? lookUp(`ask-${ask}`) : question;
  return asked === question ? null : <p class="soft small">{t('key-answers', { asked })}</p>;
}

export function QuestionFields({ slide, games, leftAt, onChange, send, ...away }: FieldsProps<QuestionSlide>) {
  const game = gameOf(slide, games);
  const { value: opened, error } = useSlide(slide, games);
  const change = (changes: Partial<QuestionSlide>) => onChange({ ...slide, ...changes });
  // A question that the teacher has not reworded follows what is asked.
  const reworded = slide.question === wordingOf(game, slide.ask) ? '' : slide.question;
  const writtenChoices = slide.ask ? undefined : slide.choices;
  const setGame = (id: string) => {
    const fresh = newQuestion(gameOf({ game: id }, games));
    const teachersWording = slide.ask
      ? {}
      : { ask: undefined, question: slide.question, choices: slide.choices, answer: slide.answer };
    onChange({
      ...fresh,
      question: reworded || fresh.question,
      reason: slide.reason,
      note: slide.note,
      ...teachersWording,
    });
  };
  const setAsk = (chosen: string) => {
    const ask = game.asks.find((name) => name === chosen);
    change({
      ask,
      choices: chosen === WRITTEN ? [] : undefined,
      answer: undefined,
      question: reworded || wordingOf(game, ask),
    });
  };
  const unfair = opened?.marked?.poll.unfair;
  const key = opened && !unfair && keyOf(slide, opened);
  return (
    <div class="two-columns">
      <div class="stack">
        <h3>{t('slide-scene')}</h3>
        <GameField value={game.id} games={games} onCommit={setGame} />
        <ScenePicker
          game={game}
          params={slide.params}
          position={opened?.before}
          {...away}
          left={leftAt(game.id)}
          onChange={(params) => change({ params, after: undefined, statesRules: undefined, choices: writtenChoices })}
          send={send}
        />
        <h3>{t('slide-words')}</h3>
        <Select
          label={t('slide-ask')}
          value={slide.ask ?? (writtenChoices ? WRITTEN : OPEN)}
          options={[
            ...game.asks.map((ask): [string, string] => [ask, wordingOf(game, ask)]),
            [WRITTEN, t('ask-own')],
            [OPEN, t('ask-none')],
          ]}
          onCommit={setAsk}
        />
        <TextField
          rows={2}
          label={t('slide-question')}
          value={slide.question}
          onCommit={(question) => change({ question })}
        />
        {writtenChoices && <WrittenChoices slide={slide} change={change} />}
        <TextField rows={2} label={t('slide-reason')} value={slide.reason} onCommit={(reason) => change({ reason })} />
        <NoteField slide={slide} onChange={onChange} />
      </div>
      <div class="stack preview">
        <h3>{t('slide-preview')}</h3>
        <p>
          <b>{slide.question}</b>
        </p>
        {opened && <Exercise slide={slide} opened={opened} />}
        <div role="status">{key && <p class="outcome good">{key}</p>}</div>
        <Reworded slide={slide} />
        <Alert error={error ?? (unfair && { message: `unfair-${unfair}` })} />
      </div>
    </div>
  );
}
