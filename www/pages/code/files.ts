// Files that are dropped on Code: a program, or an input or an output.
import type { Dropped } from '../../app/files/read.ts';
import type { Send } from '../../app/session/intents.ts';
import { type CodeIntent, type CodeState, setCustomInput } from './state.ts';
import { openProgram, sourceAmong } from './writing/programFiles.ts';

/** A text that holds no program is the input or the output being asked for, or else an input to try. */
function receiveText(name: string, text: string, { tab, pastedFor }: CodeState, send: Send<CodeIntent>): void {
  if (tab !== 'hand') setCustomInput(send, text);
  else if (pastedFor === 'checks') send({ type: 'draft', name: 'printed', draft: { text } });
  else send({ type: 'text', name: /^(in|input)\.txt$|\.in$/i.test(name) ? 'in' : 'out', text, file: name });
}

export async function receive(files: Dropped[], state: CodeState, send: Send<CodeIntent>): Promise<void> {
  const source = sourceAmong(files);
  // An output may come with its input.
  const texts = files.slice(0, state.tab === 'hand' && state.pastedFor === 'input' ? 2 : 1);
  for (const { file } of source ? [source] : texts)
    await openProgram(file, send, (text) => receiveText(file.name, text, state, send));
}
