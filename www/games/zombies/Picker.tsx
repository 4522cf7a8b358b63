// How a number is picked on a large board.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { numberIn } from '../../core/core.ts';
import { attempt } from '../../core/errors.ts';
import { Button } from '../../ui/Button.tsx';
import { Form, TextField } from '../../ui/Field.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';
import { BUTTONED } from './limits.ts';
import type { StageView } from './pointer.ts';
import { describeLine, Readout } from './Readout.tsx';

export function PickBox(view: StageView) {
  const { frame, pointer, play } = view;
  const typed = useSignal('');
  const parse = (text: string) => attempt(() => numberIn(t('pick'), text, 1, frame.n));
  const type = (text: string) => {
    typed.value = text;
    pointer.number.value = parse(text).value;
  };
  // A hint or a click on the board fills the box in.
  const offered = pointer.number.value;
  useLayoutEffect(() => {
    if (offered && parse(typed.peek()).value !== offered) typed.value = String(offered);
  }, [offered]);
  const submit = () => {
    const { value: number, error: bad } = parse(typed.value);
    const error = bad ?? play({ type: 'pick', number });
    if (!error && frame.usersTurn) type('');
    return error;
  };
  return (
    <Form class="row pick-box" onSubmit={submit}>
      <TextField numeric label={t('pick-label', { n: frame.n })} value={typed.value} onCommit={type} />
      <Button primary label={t('pick')} disabled={!frame.usersTurn} />
      <Readout {...view} />
    </Form>
  );
}

/** Every number, or if there are too many, those with the largest totals while totals are shown. */
export function PickButtons({ frame, pointer, replying, play }: StageView) {
  const hasAll = frame.n <= BUTTONED;
  if (!frame.showsTotals && !hasAll) return null;
  return (
    <div class="row picks">
      {!hasAll && <span class="soft">{t('proof-4')}</span>}
      {(hasAll ? range(1, frame.n) : frame.leaders()).map((number) => {
        const { owner, total } = frame.line(number);
        const preview = () => (pointer.number.value = number);
        return (
          <span key={number}>
            <button
              type="button"
              class={owner}
              data-testid={`pick-${number}`}
              aria-label={describeLine(frame, number)}
              aria-disabled={!frame.usersTurn || replying || !!owner}
              onPointerEnter={preview}
              onFocus={preview}
              onClick={() => play({ type: 'pick', number })}
            >
              {number}
            </button>
            {total}
          </span>
        );
      })}
    </div>
  );
}
