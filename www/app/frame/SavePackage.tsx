import { useSignal } from '@preact/signals';
import { asInputError } from '../../core/errors.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { safeName } from '../files/zip.ts';
import type { Link } from '../links/link.ts';
import type { Send } from '../session/intents.ts';
import { makePackage } from '../storage/studentsPackage.ts';

interface PackageProps {
  title: string;
  /** It opens on the first, and the others are where their pages start. */
  links: Link[];
  primary?: boolean;
  disabled?: boolean;
  onStart?(): void;
  send: Send;
}

export function SavePackage({ title, links, primary, disabled, onStart, send }: PackageProps) {
  const progress = useSignal<number | undefined>(undefined);
  async function save(): Promise<void> {
    const name = safeName(t('file-package', { title }).trim());
    onStart?.();
    progress.value = 0;
    const content = await makePackage(name, links, (share) => (progress.value = share)).catch(asInputError);
    progress.value = undefined;
    send(
      content instanceof Blob
        ? { type: 'save', name: `${name}.zip`, content }
        : { type: 'notice', notice: { content } },
    );
  }
  const isBusy = progress.value !== undefined;
  const label = isBusy ? t('package-making', { percent: Math.round(100 * progress.value) }) : t('package-save');
  return <Button primary={primary} label={label} disabled={disabled || isBusy} onClick={save} />;
}
