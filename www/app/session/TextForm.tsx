import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { DraftBox, Form } from '../../ui/Field.tsx';
import { type Label, t } from '../../ui/i18n/language.ts';
import { EDITABLE } from './drafts.ts';
import type { Drafts, Send } from './intents.ts';

interface TextFormProps {
  /** The link parameter that the text becomes. */
  name: string;
  label: string;
  /** The text in use; nothing if it is too large to show. */
  value: string | undefined;
  drafts: Drafts;
  send: Send;
  rows: number;
  placeholder?: string | undefined;
  /** The button's label, and the hint that shows until the text is applied. */
  action: Label;
  pending: Label;
  /** Whether the text may be applied. */
  before?(): boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A text that takes effect at the press of a button. The session keeps its draft until then. */
export function TextForm({ name, value, drafts, send, action, pending, before, children, ...box }: TextFormProps) {
  const draft = drafts[name];
  const submit = (text = draft?.text ?? value) => {
    // A refusal shows in the draft.
    if (text !== undefined && (before?.() ?? true)) send({ type: 'text', name, text });
  };
  const onType = (text: string) =>
    send({ type: 'draft', name, draft: text === value ? undefined : { ...draft, text } });
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= EDITABLE) return;
    event.preventDefault();
    submit(pasted);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit();
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <div role="none" class="stack" onPaste={onPaste} onKeyDown={onKeyDown}>
        <DraftBox
          {...box}
          code
          placeholder={value === undefined ? t('input-too-large') : box.placeholder}
          value={value ?? ''}
          draft={draft}
          onType={onType}
        />
      </div>
      <div class="row">
        <Button primary label={t(action)} />
        {children}
      </div>
      {draft?.text !== undefined && value !== '' && (
        <p class="pending small">
          <span role="status">{!draft.error && t(pending)}</span>{' '}
          <Button class="link" label={t('draft-discard')} onClick={() => send({ type: 'discardDraft', name })} />
        </p>
      )}
    </Form>
  );
}
