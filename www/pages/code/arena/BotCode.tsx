// The editor, beside the bot's fights.
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PageProps } from '../../../app/session/page.ts';
import { t } from '../../../ui/i18n/language.ts';
import { Tabs } from '../../../ui/Tabs.tsx';
import { type CursorRequest, EditorCard } from '../writing/EditorCard.tsx';
import { editorPack } from '../writing/editorPack.ts';
import { Format } from '../writing/Format.tsx';
import { HandIn } from '../writing/HandIn.tsx';
import { readyToRun, useRunKey } from '../writing/running.ts';
import { programOf } from '../writing/state.ts';
import { Workbench } from '../writing/Workbench.tsx';
import { BotName } from './BotName.tsx';
import { FightStatus } from './FightStatus.tsx';
import { Ladder } from './Ladder.tsx';
import { marksOf } from './marks.ts';
import { Readiness } from './Readiness.tsx';
import { Spar } from './Spar.tsx';
import { isStale } from './shown.ts';
import { type BotIntent, type BotState, TABS } from './state.ts';

export function BotCode(props: PageProps<BotState, BotIntent>) {
  const { state, send } = props;
  const { problem, gym, stepper, tab } = state;
  const results = useRef<HTMLDivElement>(null);
  const cursorRequest = useSignal<CursorRequest | undefined>(undefined);
  const show = (name: typeof tab) => send({ type: 'tab', tab: name });

  const fight = async () => (await readyToRun(props)) && gym.fight(programOf(state));
  const run = () => {
    show('ladder');
    // On a phone the results are below the editor.
    results.current?.scrollIntoView();
    void fight();
  };
  const goTo = (line: number) => {
    stepper.close();
    cursorRequest.value = { line };
  };

  useRunKey(run);
  useLayoutEffect(() => () => gym.stop(), []);
  useLayoutEffect(() => () => stepper.close(), [tab]);
  // Undo and another tab can change the program while it is being stepped.
  const isSteppingOld = isStale(state) && !!stepper.current.value;
  useLayoutEffect(() => void (isSteppingOld && stepper.close()), [isSteppingOld]);
  const isAlone = editorPack.value === 'missing';
  useLayoutEffect(() => {
    if (isAlone && !gym.latest.peek()) gym.unavailable.value ??= { unavailable: 'missing', detail: 'lab/editor.js' };
  }, [isAlone]);

  const panel = { state, send, fight, goTo };
  const editor = (
    <EditorCard {...{ state, send, run, cursorRequest }} runLabel="bot-fight" marks={marksOf(state)}>
      <BotName state={state} />
    </EditorCard>
  );
  const handIn = (
    <HandIn state={state} send={send}>
      <BotName state={state} />
      <Readiness
        state={state}
        onFight={() => {
          send({ type: 'dialog', dialog: undefined });
          run();
        }}
      />
    </HandIn>
  );
  return (
    <Workbench {...props} editor={editor} handIn={handIn} resultsRef={results}>
      <Tabs label={t('side-panel')} tabs={TABS.map((name) => [name, t(`bot-tab-${name}`)])} value={tab} onChange={show}>
        {tab !== 'rules' && <FightStatus {...panel} />}
        {tab === 'ladder' && <Ladder {...panel} />}
        {tab === 'spar' && <Spar {...panel} />}
        {tab === 'rules' && <p>{t('problem-arena-story')}</p>}
        {tab === 'rules' && <Format problem={problem} rules="" send={send} withRules />}
      </Tabs>
    </Workbench>
  );
}
