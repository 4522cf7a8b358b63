// The teacher's desk: everything that is kept, one class, or the bin.
import type { Dropped } from '../../app/files/read.ts';
import { type Params, parseFlag, printFlag } from '../../app/links/params.ts';
import type { CommonIntent } from '../../app/session/intents.ts';
import type { Change, PageProps } from '../../app/session/page.ts';
import type { Edit } from '../../app/storage/documents.ts';
import { refuse } from '../../core/errors.ts';
import type { Problem } from '../../features/statement/problem.ts';

export interface DeskState {
  classId?: string | undefined;
  showsBin?: boolean;
  /** While the teacher is asked which problem a new assignment is on: the files that were dropped for it, if any. */
  starting?: Dropped[] | undefined;
}

export type DeskIntent =
  | { type: 'show'; state: DeskState }
  | { type: 'start'; files: Dropped[] | undefined }
  | { type: 'restore'; edit: Edit };

export type DeskProps = PageProps<DeskState, DeskIntent> & { problems: Problem[] };

export const openDesk = (params: Params): DeskState => ({ classId: params.class, showsBin: parseFlag(params, 'bin') });

export const printDesk = ({ classId, showsBin }: DeskState): Params => ({ class: classId, bin: printFlag(!!showsBin) });

export function updateDesk(state: DeskState, intent: DeskIntent | CommonIntent): Change<DeskState> | undefined {
  switch (intent.type) {
    case 'show':
      return { state: intent.state, kind: 'navigate' };
    case 'start':
      return { state: { ...state, starting: intent.files }, kind: 'display' };
    case 'restore':
      if (!intent.edit.length) refuse('backup-nothing-new');
      return { state: {}, kind: 'edit', edit: intent.edit, notice: 'backup-restored' };
    default:
      return undefined;
  }
}
