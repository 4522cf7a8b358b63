import { useLayoutEffect } from 'preact/hooks';
import { isStudentsPackage } from '../../core/embedded.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { RouteLink } from '../session/RouteLink.tsx';
import type { Session } from '../session/session.ts';
import { documents } from '../storage/documents.ts';

/** Stays in view on every page, for as long as the browser refuses to store some work. */
export function UnsavedWarning({ session: { send } }: { session: Session }) {
  const isUnsaved = documents.isUnsaved.value;
  useLayoutEffect(() => {
    const stop = new AbortController();
    if (isUnsaved) addEventListener('beforeunload', (event) => event.preventDefault(), stop);
    return () => stop.abort();
  }, [isUnsaved]);
  if (!isUnsaved) return null;
  return (
    <div class="row unsaved unprinted" role="alert">
      <p>{t(isStudentsPackage ? 'unsaved-program' : 'unsaved')}</p>
      <Button label={t('unsaved-retry')} onClick={() => documents.save()} />
      {!isStudentsPackage && (
        <RouteLink class="button" route="teach" params={{}} send={send}>
          {t('unsaved-back-up')}
        </RouteLink>
      )}
    </div>
  );
}
