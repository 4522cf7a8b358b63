import { safeName } from '../../../app/files/zip.ts';
import { titleOf } from '../../../features/statement/task.ts';
import { t } from '../../../ui/i18n/language.ts';
import type { ClassProps } from '../class/marking.ts';
import { classAt } from '../state/kept.ts';

/** A saved file's name says whose it is, and for which assignment. */
export const fileStem = (kind: 'file-marks' | 'file-slips', { state, task }: ClassProps): string =>
  safeName(t(kind, { title: `${classAt(state).name} ${titleOf(task)}` }));
