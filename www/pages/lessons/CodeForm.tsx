// Writing a slide with code on it, or the slide that sends a class to Code.

import type { Game } from '../../features/game/game.ts';
import { checklistOf } from '../../features/judging/judging.ts';
import { BESIDE, type CodeSlide, type WriteSlide } from '../../features/lesson/lesson.ts';
import { inOrder, shuffled } from '../../features/lesson/order.ts';
import { LANGUAGE_IDS, LANGUAGES } from '../../runners/languages.ts';
import { NumberField, Select, TextField } from '../../ui/Field.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import { Alert } from '../../ui/Text.tsx';
import { filled } from './blank.ts';
import { Recorder, whatIsRun } from './Recorder.tsx';
import { ScenePicker } from './ScenePicker.tsx';
import { gameOf, keyOf, useSlide } from './slide.ts';
import { type FieldsProps, GameField, NoteField, TextFields, WrittenChoices } from './slideFields.tsx';
import { Exercise } from './Worksheet.tsx';

type Program = Pick<CodeSlide, 'game' | 'language'>;

export function newCodeSlide({ game, language }: Program): CodeSlide {
  return { kind: 'code', game, language, code: '', params: { at: '0' }, question: '', reason: '', note: '' };
}

export function newWriteSlide(program: Program): WriteSlide {
  return { kind: 'write', ...program, heading: t('write-heading'), text: '', note: '' };
}

function ProgramFields({
  slide,
  games,
  change,
}: {
  slide: Program;
  games: Game[];
  change(to: Partial<Program>): void;
}) {
  return (
    <div class="row fields">
      <GameField value={slide.game} games={games} onCommit={(game) => change({ game })} />
      <Select
        label={t('code-language')}
        value={slide.language}
        options={LANGUAGE_IDS.map((name) => [name, LANGUAGES[name].name])}
        onCommit={(language) => change({ language })}
      />
    </div>
  );
}

export function WriteFields({ slide, games, onChange }: FieldsProps<WriteSlide>) {
  return (
    <>
      <p class="soft small">{t('write-help')}</p>
      <ProgramFields
        slide={slide}
        games={games}
        change={(changes) => onChange({ ...slide, ...changes, ...(changes.game && { rung: undefined }) })}
      />
      <Select
        label={t('slide-rung')}
        value={slide.rung ?? ''}
        options={[
          ['', t('slide-rung-all')],
          ...checklistOf(slide.game).map(({ topic }): [string, string] => [topic, lookUp(`topic-${topic}`)]),
        ]}
        onCommit={(rung) => onChange({ ...slide, rung: rung || undefined })}
      />
      <TextFields slide={slide} onChange={onChange} />
    </>
  );
}

export function CodeFields({ slide, games, leftAt, onChange, ...picker }: FieldsProps<CodeSlide>) {
  const game = gameOf(slide, games);
  const { value: opened, error } = useSlide(slide, games);
  const change = (changes: Partial<CodeSlide>) => {
    const next = { ...slide, ...changes };
    onChange(
      changes.recording || whatIsRun(next) === whatIsRun(slide)
        ? next
        : { ...next, recording: undefined, moment: undefined },
    );
  };
  const isRun = slide.beside === 'run';
  const setProgram = (changes: Partial<Program>) =>
    change({ ...changes, ...(changes.game && { params: { at: '0' }, after: undefined, focus: undefined }) });
  const key = opened && keyOf(slide, opened);
  return (
    <div class="two-columns">
      <div class="stack">
        <h3>{t('slide-program')}</h3>
        <ProgramFields slide={slide} games={games} change={setProgram} />
        <TextField code rows={8} label={t('slide-code')} value={slide.code} onCommit={(code) => change({ code })} />
        <p class="soft small">{t('slide-code-help')}</p>
        <Select
          label={t('slide-beside')}
          value={slide.beside ?? ''}
          options={[['', t('beside-nothing')], ...BESIDE.map((name): [string, string] => [name, t(`beside-${name}`)])]}
          onCommit={(chosen) => change({ beside: BESIDE.find((name) => name === chosen) })}
        />
        {slide.beside && (
          <ScenePicker
            game={game}
            params={slide.params}
            position={opened?.before}
            {...picker}
            left={leftAt(game.id)}
            onChange={(params) => change({ params, after: undefined })}
          />
        )}
        <h3>{t('slide-words')}</h3>
        <Select
          label={t('slide-ask')}
          value={slide.kind}
          options={[
            ['code', t('slide-task-code')],
            ['order', t('slide-task-order')],
          ]}
          onCommit={(kind) => change({ kind, choices: undefined, answer: undefined, lit: undefined })}
        />
        <TextField
          rows={2}
          label={t('slide-question')}
          value={slide.question}
          onCommit={(question) => change({ question })}
        />
        {slide.kind === 'order' ? (
          <TextField
            code
            rows={6}
            label={t('slide-lines')}
            value={inOrder(slide.choices ?? [], slide.answer ?? '').join('\n')}
            onCommit={(text) => change(shuffled(text.split('\n')))}
          />
        ) : (
          <>
            <WrittenChoices slide={slide} change={change} />
            {!isRun && (
              <NumberField
                label={t('slide-lit')}
                value={slide.lit ?? 0}
                min={0}
                max={filled(slide).text.split('\n').length}
                onCommit={(lit) => change({ lit: lit || undefined })}
              />
            )}
          </>
        )}
        <TextField rows={2} label={t('slide-reason')} value={slide.reason} onCommit={(reason) => change({ reason })} />
        <NoteField slide={slide} onChange={onChange} />
      </div>
      <div class="stack preview">
        <h3>{t('slide-preview')}</h3>
        <p>
          <b>{slide.question}</b>
        </p>
        {opened && isRun && <Recorder slide={slide} opened={opened} change={change} />}
        {opened && !slide.recording && <Exercise slide={slide} opened={opened} />}
        <div role="status">{key && <p class="outcome good">{key}</p>}</div>
        <Alert error={error} />
      </div>
    </div>
  );
}
