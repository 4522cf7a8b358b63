import { signal } from '@preact/signals';
import { loadPack } from '../../../core/packs.ts';
import type * as EditorPack from '../editor/index.ts';

/** Undefined until loading has been tried. */
export const editorPack = signal<typeof EditorPack | 'missing' | undefined>(undefined);

export async function loadEditor(): Promise<void> {
  editorPack.value = (await loadPack<typeof EditorPack>('editor')) ?? 'missing';
}
