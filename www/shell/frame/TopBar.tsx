import { LANGUAGES, language, t } from '../i18n/language.ts';
import type { Send } from '../session/intents.ts';
import type { Page } from '../session/page.ts';
import type { Session } from '../session/session.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Select } from '../ui/Field.tsx';
import { toggleTheme } from '../ui/theme.ts';
import type { Address } from '../url/address.ts';

function Tab({
  page: { id, name, shortName = name },
  isOnScreen,
  send,
}: {
  page: Page;
  isOnScreen: boolean;
  send: Send;
}) {
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    send({ type: 'visit', route: id });
  };
  return (
    <a href={`#/${id}`} aria-current={isOnScreen ? 'page' : undefined} onClick={onClick}>
      <span class="wide-only">{t(name)}</span>
      <span class="narrow-only">{t(shortName)}</span>
    </a>
  );
}

export function TopBar({ session, address, onScreen }: { session: Session; address: Address; onScreen: Page }) {
  const send: Send = session.send;
  const presenting = session.presenting.value;
  const open = (name: 'share' | 'keys') => () => send({ type: 'dialog', dialog: { name } });
  return (
    <header class="top-bar">
      <p class="brand">
        <span class="seal" aria-hidden="true" lang="zh">
          擂
        </span>
        <span class="name">{t('app-name')}</span>
      </p>
      <nav aria-label={t('sections')}>
        {session.pages.map((page) => (
          <Tab key={page.id} page={page} isOnScreen={page === onScreen} send={send} />
        ))}
      </nav>
      <div class="tools">
        <Button
          repeats
          class="shrinks undo"
          icon="undo"
          label={t('undo')}
          disabled={!session.undo.has(onScreen.id)}
          onClick={() => send({ type: 'undo' })}
        />
        <Button class="shrinks" icon="share" label={t('share')} onClick={open('share')} />
        <Button
          class="shrinks presenter"
          icon="present"
          label={t(presenting ? 'present-leave' : 'present')}
          onClick={() => send({ type: 'present', on: !presenting })}
        />
        <IconButton icon="theme" label={t('theme')} onClick={toggleTheme} />
        <IconButton class="for-keyboards" icon="help" label={t('keys')} onClick={open('keys')} />
        <Select<string>
          bare
          label={t('language')}
          value={language.value}
          options={Object.entries(LANGUAGES)}
          onCommit={(tag) => address.chooseLanguage(tag)}
        />
      </div>
    </header>
  );
}
