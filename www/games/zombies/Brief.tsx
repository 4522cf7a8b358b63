import { t } from '../../shell/i18n/language.ts';

export function Brief() {
  return <p class="soft small">{t('zombies-brief')}</p>;
}
