import { LANGUAGES, language, t } from '../i18n/language.ts';
import { current, visit } from '../session/session.ts';
import { Button, IconButton, Select } from '../ui/controls.tsx';
import { chooseLanguage } from '../url/address.ts';
import { ROUTES, type Route } from '../url/link.ts';
import { dialog, present, presenting, toggleTheme } from './presentMode.ts';

function Tab({ route }: { route: Route }) {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(route);
  };
  return (
    <a href={`#/${route}`} aria-current={current.value.scene.route === route ? 'page' : undefined} onClick={onClick}>
      <span class="wide-only">{t(`route-${route}`)}</span>
      <span class="narrow-only">
        {t(route === 'duel' || route === 'zombies' ? `route-${route}-short` : `route-${route}`)}
      </span>
    </a>
  );
}

export function TopBar() {
  return (
    <header class="top-bar">
      <p class="brand">
        <span aria-hidden="true" lang="zh">
          擂
        </span>
        {t('app-name')}
      </p>
      <nav aria-label={t('sections')}>
        {ROUTES.map((route) => (
          <Tab key={route} route={route} />
        ))}
      </nav>
      <div class="tools">
        <Button class="shrinks" icon="share" label={t('share')} onClick={() => (dialog.value = 'share')} />
        <Button
          class="shrinks presenter"
          icon="present"
          label={t(presenting.value ? 'present-leave' : 'present')}
          onClick={() => present(!presenting.peek())}
        />
        <IconButton icon="theme" label={t('theme')} onClick={toggleTheme} />
        <IconButton class="for-keyboards" icon="help" label={t('keys')} onClick={() => (dialog.value = 'keys')} />
        <Select
          bare
          label={t('language')}
          value={language.value}
          options={Object.entries(LANGUAGES)}
          onChange={chooseLanguage}
        />
      </div>
    </header>
  );
}
