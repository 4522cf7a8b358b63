import { Translatable } from '../../ui/Text.tsx';
import { debtNote } from './captions.ts';
import type { IqView } from './frame.ts';

export function Debt(view: IqView) {
  const note = debtNote(view);
  return note ? (
    <p class="notes debt">
      <Translatable text={note} />
    </p>
  ) : null;
}
