import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { chooseFile } from '../../app/files/read.ts';
import type { Drafts, Send } from '../../app/session/intents.ts';
import { TextForm } from '../../app/session/TextForm.tsx';
import type { Example } from '../../features/game/game.ts';
import type { PlayIntent } from '../../features/play/state.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import type { Screen } from './screen.ts';

interface InputPanelProps {
  input: Screen['input'];
  examples: Example[];
  drafts: Drafts;
  send: Send<PlayIntent>;
  /** The game's own ways to set a case up. */
  children: ComponentChildren;
}

export function InputPanel({ input, examples, drafts, send, children }: InputPanelProps) {
  const text = useMemo(() => (input.editable ? input.text() : undefined), [input.text]);
  const save = () => send({ type: 'save', name: 'in.txt', content: drafts.in?.text ?? input.text() });
  return (
    <>
      <TextForm
        name="in"
        label={t('input-text')}
        rows={4}
        value={text}
        action="input-run"
        pending="input-not-run"
        drafts={drafts}
        send={send}
      >
        <Button label={t('input-open')} onClick={chooseFile} />
        <Button label={t('save')} onClick={save} />
      </TextForm>
      {children}
      <section>
        <h3>{t('examples')}</h3>
        <div class="row">
          {examples.map((example) => (
            <Button
              key={example.name}
              class="chip"
              label={t(example.name)}
              onClick={() => send({ type: 'example', example })}
            />
          ))}
        </div>
      </section>
    </>
  );
}
