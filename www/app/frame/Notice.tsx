import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Button, IconButton } from '../../ui/Button.tsx';
import { explain, t } from '../../ui/i18n/language.ts';
import { Translatable } from '../../ui/Text.tsx';
import type { Session } from '../session/session.ts';

const SHOWN_MS = 6000;

export function Notice({ session: { notice, send } }: { session: Session }) {
  const shown = notice.value;
  const held = useSignal<object | undefined>(undefined);
  const close = () => send({ type: 'notice', notice: undefined });
  // A notice stays once the user has pointed at it or focused it.
  const hold = () => (held.value = shown);
  useEffect(() => {
    const timer = shown?.mild && held.value !== shown ? setTimeout(close, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown, held.value]);
  if (!shown) return null;
  const { content, lead, mild, action } = shown;
  return (
    <section class={mild ? 'notice' : 'notice error'} aria-label={t('notice')} onPointerMove={hold} onFocusIn={hold}>
      <p role={mild ? 'status' : 'alert'}>
        <Translatable text={(lead ? `${t(lead)} ` : '') + explain(content)} />
      </p>
      {action && <Button label={t(action.label)} onClick={() => send(action.intent)} />}
      <IconButton icon="close" label={t('close')} onClick={close} />
    </section>
  );
}
