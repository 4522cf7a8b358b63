import { Button, IconButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LOCALES, locale, t } from '../../ui/i18n/language.ts';
import { soundOn, toggleSound } from '../../ui/sound/sound.ts';
import { toggleTheme } from '../../ui/theme.ts';
import type { Address } from '../address/address.ts';
import type { Send } from '../session/intents.ts';
import type { Route } from '../session/page.ts';
import { RouteLink } from '../session/RouteLink.tsx';
import type { Session } from '../session/session.ts';
import { isLevel } from '../session/sharedRules.ts';

interface NavProps {
  session: Session;
  onScreen: Route;
}

const tabOf = ({ id, part, under }: Route): string => under ?? part?.of ?? id;

/** Where a students' package lacks the page that a tab leads to, the first of its parts stands in. */
function hasTab(route: Route, routes: Route[]): boolean {
  const tab = tabOf(route);
  const lead = routes.find(({ id }) => id === tab) ?? routes.find(({ part, under }) => !under && part?.of === tab);
  return !!route.id && route === lead;
}

function Name({ name, shortName = name }: Pick<Route, 'name' | 'shortName'>) {
  return (
    <>
      <span class="wide-only">{t(name)}</span>
      <span class="narrow-only">{t(shortName)}</span>
    </>
  );
}

/** A teacher who has stepped out to a game gets back with one press. */
function destinationOf(tab: string, { session: { routes, left }, onScreen }: NavProps): string {
  const visited = [...left.keys()].flatMap((id) => routes.filter((route) => route.id === id && tabOf(route) === tab));
  const last = visited.at(-1);
  return tabOf(onScreen) !== tab && last?.isMidway?.(left.get(last.id)?.params ?? {}) ? last.id : tab;
}

function Sections({ session, onScreen }: NavProps) {
  const { routes, send } = session;
  const tabs = routes.filter((route) => hasTab(route, routes));
  return (
    <nav class="sections" aria-label={t('sections')}>
      {tabs.map((route) => (
        <RouteLink
          key={route.id}
          route={destinationOf(route.id, { session, onScreen })}
          current={tabOf(route) === tabOf(onScreen) ? 'true' : undefined}
          send={send}
        >
          <Name {...route} />
        </RouteLink>
      ))}
    </nav>
  );
}

/** The pages of a teacher's own problem have it only from their link, and so pass it on. */
function OwnProblemLink({ session, route, ...link }: { session: Session } & Parameters<typeof RouteLink>[0]) {
  return <RouteLink {...link} route={route} params={session.current.value.params} />;
}

/** Read, Play, Code and Hand in. */
function Parts({ session, onScreen }: NavProps) {
  const { routes, send } = session;
  const of = onScreen.part?.of;
  if (!of) return null;
  const { params } = session.current.value;
  const PartLink = onScreen.under ? OwnProblemLink : RouteLink;
  const handIn = () => {
    const link = { route: `${of}/code`, params };
    if (onScreen.id !== link.route)
      send(onScreen.under ? { type: 'open', link } : { type: 'visit', route: link.route });
    send({ type: 'dialog', dialog: { name: 'hand-in' } });
  };
  return (
    <nav class="parts" aria-label={t(onScreen.name)}>
      {routes.map(
        ({ id, part }) =>
          part?.of === of && (
            <PartLink
              key={id}
              session={session}
              route={id}
              rules={isLevel(params) ? undefined : params.rules}
              current={id === onScreen.id ? 'page' : undefined}
              send={send}
            >
              {part.shortName ? <Name {...part} /> : t(part.name)}
            </PartLink>
          ),
      )}
      <Button label={t('hand-in')} onClick={handIn} />
    </nav>
  );
}

export function TopBar({ session, address, onScreen }: { session: Session; address: Address; onScreen: Route }) {
  const send: Send = session.send;
  const presenting = session.presenting.value;
  const open = (name: 'share' | 'keys') => () => send({ type: 'dialog', dialog: { name } });
  return (
    <header class="top-bar">
      <RouteLink class="brand" route="" current={onScreen.id ? undefined : 'page'} send={send}>
        <span class="seal" aria-hidden="true" lang="zh">
          擂
        </span>
        <span class="name" aria-hidden="true">
          {t('app-name')}
        </span>
        <span class="unseen">{t('route-home')}</span>
      </RouteLink>
      <Sections session={session} onScreen={onScreen} />
      <Parts session={session} onScreen={onScreen} />
      <div class="tools">
        {/* It comes first, so that Undo stays under the pointer when it appears. */}
        {session.canRedo.value && (
          <IconButton class="undo" icon="redo" label={t('redo')} onClick={() => send({ type: 'redo' })} />
        )}
        <Button
          repeats
          class="shrinks undo"
          icon="undo"
          label={t('undo')}
          disabled={!session.canUndo.value}
          onClick={() => send({ type: 'undo' })}
        />
        <Button class="shrinks" icon="share" label={t('share')} onClick={open('share')} />
        <Button
          class="shrinks presenter"
          icon="present"
          label={t(presenting ? 'present-leave' : 'present')}
          onClick={() => send({ type: 'present', on: !presenting })}
        />
        <IconButton
          class="sound"
          icon={soundOn.value ? 'sound' : 'muted'}
          label={t(soundOn.value ? 'sound-turn-off' : 'sound-turn-on')}
          onClick={toggleSound}
        />
        <IconButton icon="theme" label={t('theme')} onClick={toggleTheme} />
        <IconButton class="for-keyboards" icon="help" label={t('keys')} onClick={open('keys')} />
        <div class="language">
          <Icon name="globe" />
          <Select<string>
            bare
            label={t('language')}
            value={locale.value}
            options={Object.entries(LOCALES)}
            onCommit={(tag) => address.chooseLanguage(tag)}
          />
        </div>
      </div>
    </header>
  );
}
