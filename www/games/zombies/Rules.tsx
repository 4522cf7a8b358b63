import { Statement } from '../../shell/game/Statement.tsx';
import { t } from '../../shell/i18n/language.ts';

export function Brief() {
  return <p class="soft small">{t('zombies-brief')}</p>;
}

export function Rules() {
  return (
    <Statement
      text="zombies-statement"
      points={[
        ['stated', 'zombies-point-turns'],
        ['stated', 'zombies-point-kills'],
        ['stated', 'zombies-point-target'],
        ['stated', 'zombies-point-subtasks'],
        ['assumed', 'zombies-point-ties'],
        ['assumed', 'zombies-point-format'],
      ]}
    />
  );
}
