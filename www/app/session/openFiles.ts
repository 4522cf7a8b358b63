// What becomes of files that are chosen or dropped.
import { isStudentsPackage } from '../../core/embedded.ts';
import { asInputError, attempt, refuse } from '../../core/errors.ts';
import { isBackup, isRulesFile, parseSaved } from '../files/formats.ts';
import { type Dropped, readText } from '../files/read.ts';
import { orNotice } from './notices.ts';
import type { Session } from './session.ts';

/** Opens a file that Leitai saved, and says whether `text` was one. Throws if it is refused. */
function openOurs(session: Session, text: string): boolean {
  const { routes, send } = session;
  const saved = parseSaved(text);
  if (!saved && !isRulesFile(text)) return false;
  const pages = routes.map(({ id }) => session.pageAt(id));
  for (const { id, intentFor } of pages) {
    const intent = saved && intentFor?.(saved);
    const error = intent && (send({ type: 'visit', route: id }) ?? send(intent));
    if (error) throw error;
    if (intent) return true;
  }
  const links = pages.flatMap(({ id, fromFile }) => {
    const params = saved && fromFile?.(saved);
    return params ? [{ route: id, params }] : [];
  });
  const error = send(
    saved
      ? { type: 'open', link: links[0] ?? refuse(isStudentsPackage ? 'file-for-teachers' : 'file-damaged') }
      : { type: 'rulesFile', text },
  );
  if (error) throw error;
  return true;
}

async function openBackup(session: Session, file: File): Promise<boolean> {
  for (const { id } of session.routes) {
    const intent = await session.pageAt(id).intentForBackup?.(file);
    if (!intent) continue;
    session.send({ type: 'visit', route: id });
    orNotice(session.send, intent);
    return true;
  }
  return false;
}

/** Settles once the files last chosen have been read, for a press that is meant for them. */
export const opening = { done: Promise.resolve() as Promise<unknown> };

export async function openFiles(session: Session, files: Dropped[]): Promise<void> {
  const { send } = session;
  const { page } = session.current.peek();
  const receive = page.receive && (() => page.receive?.(files, session.current.peek().state, send));
  const file = files[0]?.file;
  if (!file) return;
  if (receive && files.length > 1) return receive();
  if ((await isBackup(file)) && (await openBackup(session, file))) return;

  const text = await readText(file).catch(asInputError);
  // The user has moved on while it was being read.
  if (session.current.peek().page !== page) return;
  if (typeof text !== 'string') return receive ? receive() : void send({ type: 'refuseFile', error: text });

  const { value: wasOurs, error } = attempt(() => openOurs(session, text));
  if (error) return void send({ type: 'notice', notice: { content: { ...error, file: file.name } } });
  if (wasOurs) return;
  if (receive) return receive();
  if (!send({ type: 'text', name: 'in', text, file: file.name }) && files.length > 1) {
    send({ type: 'notice', notice: { content: { message: 'first-file-only' }, mild: true } });
  }
}
