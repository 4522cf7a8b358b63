// The assignment as a student gets it, on screen or on paper.
import { useSignal } from '@preact/signals';
import { RouteLink } from '../../../app/session/RouteLink.tsx';
import { handInName } from '../../../core/core.ts';
import { withMarker } from '../../../features/judging/marker.ts';
import { ProblemParts } from '../../../features/statement/ProblemParts.tsx';
import { Button } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { gameAndRules, hasAnswers, inputOf, titleOf } from '../state/assignment.ts';
import type { HomeworkProps } from '../state/state.ts';
import { useDealtCases } from './Dealing.tsx';

function YourInput({ state, send }: HomeworkProps) {
  const { seed, cases } = state;
  const number = useSignal('');
  const count = useDealtCases(state) ?? (seed === undefined ? state.read.cases : 1);
  const dealt = (from: string) =>
    handInName(number.value) && withMarker(gameAndRules(state), (marker) => marker.deal(from, number.value, cases));
  const input = seed === undefined ? inputOf(state) : dealt(seed);
  return (
    <section class="stack">
      <h2>{t('sheet-input')}</h2>
      {seed !== undefined && (
        <>
          <p>{t('sheet-dealt', { seed })}</p>
          <div class="unprinted">
            <TextField label={t('deal-look-up')} value={number.value} onCommit={(text) => (number.value = text)} />
          </div>
          {number.value.trim() && (
            <p role="status" class={input ? 'small' : 'error'}>
              {t(input ? 'sheet-check-number' : 'bad-student-number', { text: number.value.trim() })}
            </p>
          )}
        </>
      )}
      {count > 1 && <p class="differences">{t('sheet-cases', { count })}</p>}
      {input && (
        <>
          <pre tabIndex={0}>{input}</pre>
          <div class="row unprinted">
            <Button
              label={t('header-download', { name: 'in.txt' })}
              onClick={() => send({ type: 'save', name: 'in.txt', content: input })}
            />
            <Button label={t('copy-input')} onClick={() => send({ type: 'copy', text: input })} />
          </div>
        </>
      )}
    </section>
  );
}

export function Sheet(props: HomeworkProps) {
  const { state, send } = props;
  const { problem, rules, note, mode } = state;
  const params = rules ? { rules } : {};
  return (
    <main class="page problem assignment-sheet" tabIndex={-1}>
      <header class="row spread">
        <h1>
          {titleOf(state)} {state.title.trim() && <span class="soft">{t(problem.name)}</span>}
        </h1>
        <div class="row unprinted aside">
          {mode === 'out' && <Button icon="back" label={t('homework-back')} onClick={() => send({ type: 'show' })} />}
          <RouteLink class="button" route={problem.id} params={params} send={send}>
            {t('part-play')}
          </RouteLink>
          <RouteLink class="button primary" route={`${problem.id}/code`} params={params} send={send}>
            {t('write-code')}
          </RouteLink>
          <Button label={t('print')} onClick={() => print()} />
        </div>
      </header>
      <div class="card two-columns task">
        <section class="stack">
          <h2>{t('sheet-hand-in')}</h2>
          {note && <p class="teachers-words">{note}</p>}
          <p>{t('sheet-program')}</p>
          {hasAnswers(state) && <p>{t('sheet-answer')}</p>}
        </section>
        {hasAnswers(state) && <YourInput {...props} />}
      </div>
      <ProblemParts problem={problem} rules={rules} send={send} />
    </main>
  );
}
