// A feedback slip for each student, to print or to send.
import { useSignal } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import { safeName, zipOf } from '../../../app/files/zip.ts';
import type { Params } from '../../../app/links/params.ts';
import { sharedAddress } from '../../../app/links/shared.ts';
import { attempt } from '../../../core/errors.ts';
import type { Audience, Game } from '../../../features/game/game.ts';
import { parsePosition, viewOf } from '../../../features/game/position.ts';
import { Checklist } from '../../../features/judging/Checklist.tsx';
import { LineHint } from '../../../features/judging/Hints.tsx';
import { reasonName, suspicionOf } from '../../../features/judging/words.ts';
import { type Task, titleOf } from '../../../features/statement/task.ts';
import { Button } from '../../../ui/Button.tsx';
import { Check } from '../../../ui/Field.tsx';
import { inWords, t } from '../../../ui/i18n/language.ts';
import { Texts } from '../../../ui/Verdict.tsx';
import { Verdict } from '../class/MarksTable.tsx';
import type { ClassProps } from '../class/marking.ts';
import { explanationOf, type Row, studentName } from '../class/rows.ts';
import { awaitsSuspects } from '../state/programMarker.ts';
import { fileStem } from './fileStem.ts';
import { asPage } from './standalone.ts';

const AUDIENCE: Audience = { hidden: false, peeking: false, place: 'replay' };

function ReplayPicture({ game, params }: { game: Game; params: Params }) {
  const position = useMemo(() => attempt(() => parsePosition(game, params)).value, [JSON.stringify(params)]);
  if (!position) return null;
  const address = sharedAddress({ route: game.id, params }, '');
  return (
    <>
      <div class={`figure stage game-${game.id} ${position.scene.comparison ? 'comparing' : ''}`}>
        <game.Stage {...viewOf(game, position, AUDIENCE)} />
      </div>
      <p class="small">{game.sentence(position, AUDIENCE)}</p>
      <p class="soft small unprinted replay-link">
        {address.startsWith('#') ? (
          <>
            {t('slip-paste')} <code>{address}</code>
          </>
        ) : (
          <a href={address}>{t('slip-link')}</a>
        )}
      </p>
    </>
  );
}

/** What happened, and what the rules say. */
function sentencesOf(row: Row): string[] {
  const [finding] = row.judgement?.findings ?? [];
  if (finding?.wrongCase && row.reason) {
    const name = reasonName(row.reason);
    if (finding.mistakes.length) return [t('code-probably', { mistake: name })];
    return [finding.readings.length ? t('other-reading-of', { point: name }) : inWords(finding.what)];
  }
  const details = finding ? [finding.why && inWords(finding.why), suspicionOf(finding)] : [];
  return [explanationOf(row), ...details].flatMap((sentence) => sentence || []);
}

function Slip({ row, task, showsTests }: { row: Row; task: Task; showsTests: boolean }) {
  const { score, mark, source, judgement } = row;
  const { hints = [], example, mistakes, replay: replayed } = judgement?.findings[0] ?? {};
  // A program's later hints give more away. An answer file has one hint for each of its mistakes.
  const hint = (source ? hints.slice(0, 1) : hints).map(inWords).join(' ');
  const replay = replayed && Object.fromEntries(replayed);
  // A sentence about a test quotes its answer, and a hint speaks of its input.
  const isSecret = !showsTests && !!example;
  const got = mistakes?.length ? 'with-mistake' : 'got';
  return (
    <article class="card slip stack" data-name={studentName(row)}>
      <header class="row spread">
        <h2>{studentName(row)}</h2>
        <span class="soft">{titleOf(task)}</span>
      </header>
      <p class="row result">
        <Verdict row={row} />
        {score !== undefined && !row.isScoreOutdated && <b>{t('slip-score', { score })}</b>}
        {row.isLate && <span class="flag">{t('late')}</span>}
      </p>
      {source && judgement && mark.score === undefined && score !== 100 && (
        <p class="soft small">{t('slip-score-about')}</p>
      )}
      {mark.comment && <p class="teachers-words">{t('labelled', { label: t('slip-comment'), value: mark.comment })}</p>}
      {source && judgement && judgement.verdict !== 'build-failed' && <Checklist {...judgement} />}
      {(isSecret ? [row.reason ? reasonName(row.reason) : ''] : sentencesOf(row)).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {example && !isSecret && row.earned !== 100 && (
        <Texts
          texts={[
            [t('slip-input'), example.input],
            [t('expected'), example.expected],
            [t(got), example.expected && (example.got || t('code-nothing'))],
          ]}
        />
      )}
      {hint && !isSecret && <p class="given-hint">{t('labelled', { label: t('slip-hint'), value: hint })}</p>}
      {source && !!judgement?.suspects?.length && (
        <p>
          <LineHint text={source.text} lines={judgement.suspects} />
        </p>
      )}
      {task.problem.stage && replay && <ReplayPicture game={task.problem.stage} params={replay} />}
    </article>
  );
}

export function Slips(props: ClassProps) {
  const { task, send, marking } = props;
  const box = useRef<HTMLElement>(null);
  const rows = marking.rows.filter(
    ({ verdict, mark }) => (verdict && verdict !== 'not-judged') || mark.comment || mark.score !== undefined,
  );
  const [isOwn, revealsTests] = [task.problem.tests.from === 'teacher', useSignal(false)];
  const outdated = rows.filter(({ isScoreOutdated }) => isScoreOutdated);
  const waiting = marking.rows.filter(({ source, judgement }) => source && !judgement).length;
  const unsearched = marking.rows.filter(({ source, judgement }) => source && awaitsSuspects(judgement)).length;
  const save = () => {
    const names = new Set<string>();
    const files = [...(box.current?.querySelectorAll<HTMLElement>('.slip') ?? [])].map((slip, i) => {
      const title = slip.dataset.name ?? '';
      const name = safeName(title) + (names.has(safeName(title)) ? `-${i + 1}` : '');
      names.add(name);
      return { name: `${name}.html`, text: asPage(slip, title) };
    });
    send({ type: 'save', name: `${fileStem('file-slips', props)}.zip`, content: zipOf(files) });
  };
  return (
    <main ref={box} class="page slips" tabIndex={-1}>
      <header class="row unprinted">
        <Button icon="back" label={t('homework-back')} onClick={() => send({ type: 'show' })} />
        <h1>{t('slips')}</h1>
        <Button primary label={t('print')} onClick={() => print()} />
        <Button label={t('slips-save')} onClick={save} />
      </header>
      {isOwn && (
        <div class="unprinted">
          <Check
            label={t('slips-show-tests')}
            value={revealsTests.value}
            onCommit={(on) => (revealsTests.value = on)}
          />
        </div>
      )}
      {waiting > 0 && <p class="differences unprinted">{t('slips-waiting', { count: waiting })}</p>}
      {unsearched > 0 && marking.programs.status.value === 'idle' && (
        <p class="differences unprinted" role="status">
          {t('slips-searching', { count: unsearched })}
        </p>
      )}
      {outdated.length > 0 && (
        <p class="differences unprinted" role="alert">
          {t('slips-outdated', { students: outdated.map(studentName).join(' · ') })}
        </p>
      )}
      {rows.map((row) => (
        <Slip key={row.key} row={row} task={task} showsTests={!isOwn || revealsTests.value} />
      ))}
    </main>
  );
}
