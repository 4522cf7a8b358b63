import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { save } from '../../shell/files/files.ts';
import { chooseFile } from '../../shell/frame/FileOpener.tsx';
import { t } from '../../shell/i18n/language.ts';
import { drafts, dropDraft, EDITABLE, keepDraft, submit } from '../../shell/session/inputs.ts';
import { current, type Play, show } from '../../shell/session/session.ts';
import { Alert, Button, Form, TextBox } from '../../shell/ui/controls.tsx';

/** The input as text to type, paste or open. `text` is nothing if it is too large to show. */
export function InputText({ text, children }: { text: string | undefined; children?: ComponentChildren }) {
  const { route } = current.value.scene;
  const draft = drafts.value[route];
  const value = draft?.text ?? text ?? '';
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= EDITABLE) return;
    event.preventDefault();
    submit(pasted);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(value);
  };
  return (
    <Form class="stack" onSubmit={() => submit(value)}>
      <div role="none" onPaste={onPaste} onKeyDown={onKeyDown}>
        <TextBox
          code
          rows={4}
          label={t('input-text')}
          placeholder={text === undefined ? t('input-too-large') : ''}
          value={value}
          invalid={!!draft?.problem}
          onChange={(typed) => keepDraft(route, typed, draft?.problem)}
        />
      </div>
      <Alert problem={draft?.problem} />
      <div class="row">
        <Button primary label={t('input-run')} />
        {children}
      </div>
    </Form>
  );
}

export function InputPanel({ play: { game, model, params }, children }: { play: Play; children: ComponentChildren }) {
  const text = useMemo(() => (model.inputSize > EDITABLE ? undefined : game.input(model, params)), [model.core]);
  const showExample = (example: (typeof game.examples)[number]) => {
    dropDraft(game.id);
    show({ route: game.id, params: { ...example.params, tab: params.tab } });
  };
  return (
    <>
      <InputText text={text}>
        <Button label={t('input-open')} onClick={chooseFile} />
        <Button label={t('save')} onClick={() => save('in.txt', game.input(model, params))} />
      </InputText>
      {children}
      <section>
        <h3>{t('examples')}</h3>
        <div class="row">
          {game.examples.map((example) => (
            <Button key={example.name} class="chip" label={t(example.name)} onClick={() => showExample(example)} />
          ))}
        </div>
      </section>
    </>
  );
}
