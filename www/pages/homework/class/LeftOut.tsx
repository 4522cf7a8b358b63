// The files that are in nobody's row, so that none is lost sight of.

import { Button } from '../../../ui/Button.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { choose } from './choices.ts';
import type { ClassProps } from './marking.ts';

export function LeftOut({ send, marking: { marked, files } }: ClassProps) {
  const left = files.filter(({ counts }, place) => counts === false || marked?.sorted.strays.includes(place));
  if (!left.length) return null;
  return (
    <details>
      <summary>{t('left-out', { count: left.length })}</summary>
      <ul class="file-list">
        {left.map((file) => (
          <li key={file.path}>
            {file.path}{' '}
            <Button
              class="link"
              label={t('left-out-undo')}
              onClick={() => send(choose([file], { counts: file.counts === false ? undefined : true }))}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
