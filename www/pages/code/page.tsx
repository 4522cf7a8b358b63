// A student's own check of their program: what to run it on, and what its output says.
import { headerText } from '../../shell/core/core.ts';
import { refuse } from '../../shell/core/errors.ts';
import { gameInfo } from '../../shell/core/games.ts';
import { readText } from '../../shell/files/read.ts';
import type { Game } from '../../shell/game/game.ts';
import { ProblemPart } from '../../shell/game/Statement.tsx';
import { t } from '../../shell/i18n/language.ts';
import type { Page } from '../../shell/session/page.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { Listing } from '../../shell/ui/Text.tsx';
import { OneAnswer, Steps } from '../homework/OneAnswer.tsx';
import {
  type HomeworkIntent,
  type HomeworkProps,
  type HomeworkState,
  inputOf,
  modesOf,
  openHomework,
  updateHomework,
} from '../homework/state.ts';

function ByOutput(props: HomeworkProps) {
  const { state, send } = props;
  const input = inputOf(state);
  return (
    <>
      <h2>{t('code-run')}</h2>
      <Listing text={input} />
      <div class="row">
        <Button label={t('copy-input')} onClick={() => send({ type: 'copy', text: input })} />
        <Button
          label={t('header-download', { name: 'in.txt' })}
          onClick={() => send({ type: 'save', name: 'in.txt', content: input })}
        />
      </div>
      <h2>{t('code-paste')}</h2>
      <OneAnswer {...props} />
      {modesOf(state.game).includes('steps') && (
        <details open={state.log !== undefined}>
          <summary>{t('code-steps')}</summary>
          <div class="stack">
            <Steps {...props} />
          </div>
        </details>
      )}
    </>
  );
}

function ByPlaying({ state: { game }, send, header }: HomeworkProps & { header: string }) {
  return (
    <>
      <h2>{t('code-header', { name: header })}</h2>
      <Button
        label={t('header-download', { name: header })}
        onClick={() => send({ type: 'save', name: header, content: headerText(game.id) ?? '' })}
      />
      <Listing text="g++ solution.cpp -o solution" />
      <h2>{t('code-judge')}</h2>
      <p>{t('code-command')}</p>
      <Listing text={`leitai judge ${game.id} -- ./solution`} />
    </>
  );
}

function View(props: HomeworkProps) {
  const { game } = props.state;
  const { header } = gameInfo(game.id);
  return (
    <main class="page homework" tabIndex={-1}>
      <h1 class="unseen">{t('labelled', { label: t('write-code'), value: t(game.name) })}</h1>
      <section class="card stack">
        <h2>{t('code-write')}</h2>
        <ProblemPart game={game} part="functions" level={3} />
        <ProblemPart game={game} part="input" level={3} />
        <ProblemPart game={game} part="output" level={3} />
      </section>
      <section class="card stack" tabIndex={-1}>
        {header ? <ByPlaying {...props} header={header} /> : <ByOutput {...props} />}
      </section>
    </main>
  );
}

export function codePage(game: Game): Page<HomeworkState, HomeworkIntent> {
  return {
    id: `${game.id}/code`,
    name: game.name,
    part: { of: game.id, name: 'part-code' },
    open: ({ out, log }, previous) => openHomework({ out, log }, [game], previous),
    print: (state) => ({ out: state.output, log: state.log }),
    update: (state, intent) =>
      intent.type === 'rulesFile' ? refuse('rules-elsewhere') : updateHomework(state, intent),
    receive: async ([first], _, send) => {
      if (gameInfo(game.id).header) refuse('no-hand-ins');
      if (first) send({ type: 'text', name: 'out', text: await readText(first.file, true) });
    },
    View,
  };
}
