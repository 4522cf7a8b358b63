import type { Notice, Send, SessionIntent } from './intents.ts';

export const UNDO: Notice['action'] = { label: 'undo', intent: { type: 'undo' } };

export function copyNotice(copied: boolean): Notice {
  return { content: { message: copied ? 'copied' : 'not-copied' }, mild: copied };
}

/** A page is not told when a download is blocked, so even a save that was taken says what to do then. */
export function saveNotice({ name, content }: { name: string; content: BlobPart }, taken: boolean): Notice {
  return {
    content: { message: taken ? 'saving' : 'not-saved', args: { name } },
    mild: taken,
    action:
      typeof content === 'string' ? { label: 'copy-instead', intent: { type: 'copy', text: content } } : undefined,
  };
}

/** For a button, which has no field beside which to say why it was refused. */
export function orNotice<Intent>(send: Send<Intent>, intent: Intent | SessionIntent): void {
  const error = send(intent);
  if (error) send({ type: 'notice', notice: { content: error } });
}
