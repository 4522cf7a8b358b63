import { useEffect } from 'preact/hooks';
import { explain, t } from '../i18n/language.ts';
import { notice } from '../session/notices.ts';
import { IconButton } from '../ui/controls.tsx';

export function Notice() {
  const shown = notice.value;
  const close = () => (notice.value = undefined);
  useEffect(() => {
    const timer = shown?.mild ? setTimeout(() => (notice.value = undefined), 6000) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;
  return (
    <section class={shown.mild ? 'notice' : 'notice problem'} aria-label={t('notice')}>
      <p role={shown.mild ? 'status' : 'alert'}>
        {shown.lead && `${t(shown.lead)} `}
        {explain(shown.problem)}
      </p>
      <IconButton icon="close" label={t('close')} onClick={close} />
    </section>
  );
}
