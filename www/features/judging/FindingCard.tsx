// One thing that is wrong with a program or an answer file. Hints for a program wait to be asked for.
import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Send } from '../../app/session/intents.ts';
import type { Finding } from '../../core/core.ts';
import { Button } from '../../ui/Button.tsx';
import { inWords, t } from '../../ui/i18n/language.ts';
import { Alert, Translatable } from '../../ui/Text.tsx';
import { Texts } from '../../ui/Verdict.tsx';
import { type LineHelp, useHints } from './Hints.tsx';
import { WrongCase } from './WrongCase.tsx';
import { namesOf, suspicionOf } from './words.ts';

/** What can be done about a finding where the program's source is on screen. */
interface ProgramTools {
  stepButton: ComponentChildren;
  /** The controls that move to the other findings. */
  pager: ComponentChildren;
  isStepping: boolean;
  /** Whether the finding is about an input that the user typed, which need not be shown again. */
  isUsersInput: boolean;
  /** Whether the judge has made its input as small as it can, which takes knowing the problem. */
  isSmallest: boolean;
  lineHelp: LineHelp | undefined;
  goTo(line: number): void;
  tryInput: ((input: string) => void) | undefined;
}

interface FindingProps {
  finding: Finding;
  heading?: ComponentChildren;
  /** The problem's page. */
  route: string;
  send: Send;
  tools?: ProgramTools;
}

function Help({ finding, send, tools }: Pick<FindingProps, 'finding' | 'send'> & { tools: ProgramTools }) {
  const { line, replay } = finding;
  const { stepButton, pager, isStepping, isUsersInput, goTo, tryInput } = tools;
  const given = useSignal(0);
  const hints = useHints(finding, tools.lineHelp, given.value);
  // With no replay, the input is all that there is to look at.
  const showsExample = useSignal(!replay);
  // While stepping, the stage shows the input and needs the room.
  useLayoutEffect(() => {
    if (isStepping) showsExample.value = false;
  }, [isStepping]);
  const example = isUsersInput ? undefined : finding.example;
  return (
    <>
      {hints.list}
      <div class="row">
        {stepButton}
        {line && <Button label={t('code-go-to', { line })} onClick={() => goTo(line)} />}
        {hints.hasAny && (
          <Button
            label={t(given.value ? 'code-next-hint' : 'code-hint')}
            disabled={!hints.hasMore}
            onClick={() => given.value++}
          />
        )}
        {example && (
          <Button
            label={t(tools.isSmallest ? 'code-example' : 'code-example-test')}
            pressed={showsExample.value}
            onClick={() => (showsExample.value = !showsExample.value)}
          />
        )}
        {pager}
      </div>
      {example && showsExample.value && (
        <>
          <Texts
            texts={[
              [t('sample-input'), example.input],
              [t('code-expected'), example.expected],
              [t('got'), example.expected && (example.got || t('code-nothing'))],
            ]}
          />
          <div class="row">
            <Button label={t('copy-input')} onClick={() => send({ type: 'copy', text: example.input })} />
            {tryInput && <Button label={t('code-try')} onClick={() => tryInput(example.input)} />}
          </div>
        </>
      )}
    </>
  );
}

export function FindingCard({ finding, heading, route, send, tools }: FindingProps) {
  const { what, why, probably, toolOutput, error, wrongCase } = finding;
  const suspicion = suspicionOf(finding);
  return (
    <div class="stack finding">
      {heading}
      {error ? (
        <Alert error={error} />
      ) : (
        <h2>
          <Translatable text={inWords(what)} />
        </h2>
      )}
      {why && (
        <p>
          <Translatable text={inWords(why)} />
        </p>
      )}
      {suspicion && (
        <p class="given-hint">
          <Translatable text={suspicion} />
        </p>
      )}
      {probably && (
        <p class="soft">
          <Translatable text={t('code-probably', { mistake: namesOf('mistake', [probably]) })} />
        </p>
      )}
      <Texts texts={[[t('code-tool-output'), toolOutput]]} />
      {wrongCase && <WrongCase finding={finding} wrongCase={wrongCase} route={route} send={send} />}
      {tools && <Help finding={finding} send={send} tools={tools} />}
    </div>
  );
}
