// What the slips say of answers and programs that were judged on tests.
import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Params } from '../../../app/links/params.ts';
import { sharedAddress } from '../../../app/links/shared.ts';
import { attempt } from '../../../core/errors.ts';
import type { Audience, Game } from '../../../features/game/game.ts';
import { parsePosition, viewOf } from '../../../features/game/position.ts';
import { Checklist } from '../../../features/judging/Checklist.tsx';
import { LineHint } from '../../../features/judging/Hints.tsx';
import { reasonName, suspicionOf } from '../../../features/judging/words.ts';
import type { Task } from '../../../features/statement/task.ts';
import { Check } from '../../../ui/Field.tsx';
import { inWords, t } from '../../../ui/i18n/language.ts';
import { Texts } from '../../../ui/Verdict.tsx';
import type { JudgingProps } from '../class/judging.ts';
import { explanationOf, type Row } from '../class/rows.ts';
import { awaitsSuspects } from '../state/programMarker.ts';
import { Slips } from './Slips.tsx';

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

function Details({ row, task, showsTests }: { row: Row; task: Task; showsTests: boolean }) {
  const { score, mark, source, judgement } = row;
  const { hints = [], example, mistakes, replay: replayed } = judgement?.findings[0] ?? {};
  // A program's later hints give more away. An answer file has one hint for each of its mistakes.
  const hint = (source ? hints.slice(0, 1) : hints).map(inWords).join(' ');
  const replay = replayed && Object.fromEntries(replayed);
  // A sentence about a test quotes its answer, and a hint speaks of its input.
  const isSecret = !showsTests && !!example;
  const got = mistakes?.length ? 'with-mistake' : 'got';
  return (
    <>
      {source && judgement && mark.score === undefined && score !== 100 && (
        <p class="soft small">{t('slip-score-about')}</p>
      )}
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
    </>
  );
}

export function JudgedSlips(props: JudgingProps) {
  const { task, marking, judging } = props;
  const [isOwn, revealsTests] = [task.problem.tests.from === 'teacher', useSignal(false)];
  const waiting = marking.rows.filter(({ source, judgement }) => source && !judgement).length;
  const unsearched = marking.rows.filter(({ source, judgement }) => source && awaitsSuspects(judgement)).length;
  const notes = (
    <>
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
      {unsearched > 0 && judging.marker.status.value === 'idle' && (
        <p class="differences unprinted" role="status">
          {t('slips-searching', { count: unsearched })}
        </p>
      )}
    </>
  );
  const showsTests = !isOwn || revealsTests.value;
  return (
    <Slips {...props} notes={notes} detailsOf={(row) => <Details row={row} task={task} showsTests={showsTests} />} />
  );
}
