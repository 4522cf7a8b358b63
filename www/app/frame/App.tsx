// The frame round whichever page is on screen.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Revision } from '../../ui/Field.tsx';
import { locale, t } from '../../ui/i18n/language.ts';
import { listenForKeys, PageShortcuts, REDO, type Shortcut, UNDO } from '../../ui/keys.ts';
import { toggleSound } from '../../ui/sound/sound.ts';
import { dark, toggleTheme } from '../../ui/theme.ts';
import type { Address } from '../address/address.ts';
import type { PageProps } from '../session/page.ts';
import type { Session } from '../session/session.ts';
import { FileDrop } from './FileDrop.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { LicencesDialog } from './LicencesDialog.tsx';
import { Notice } from './Notice.tsx';
import { usePresentMode } from './presentMode.ts';
import { ShareDialog } from './ShareDialog.tsx';
import { TopBar } from './TopBar.tsx';
import { UnsavedWarning } from './UnsavedWarning.tsx';

interface AppProps {
  session: Session;
  address: Address;
}

function frameShortcuts({ send, presenting }: Session): Shortcut[] {
  return [
    { keys: UNDO, label: 'undo', run: () => send({ type: 'undo' }) },
    { keys: REDO, label: 'redo', run: () => send({ type: 'redo' }) },
    { keys: ['P'], label: 'present', run: () => send({ type: 'present', on: !presenting.peek() }) },
    { keys: ['D'], label: 'theme', run: toggleTheme },
    { keys: ['M'], label: 'sound', run: toggleSound },
    { keys: ['?'], label: 'keys', run: () => send({ type: 'dialog', dialog: { name: 'keys' } }) },
  ];
}

function pageProps(session: Session): PageProps<unknown, unknown> {
  const { page, state } = session.current.value;
  return {
    state,
    drafts: session.drafts.of(page.id),
    presenting: session.presenting.value,
    dialog: session.dialog.value?.name,
    leftAt: (route) => session.left.get(route)?.params ?? {},
    send: session.send,
    subscribe: (listener) => session.current.subscribe((now) => now.page === page && listener(now.state, now.motion)),
  };
}

export function App({ session, address }: AppProps) {
  const { page, params, revision } = session.current.value;
  const { send } = session;
  const dialog = session.dialog.value;
  const props = pageProps(session);
  const names = [page.part?.of === page.id ? undefined : page.part?.name, page.name, 'app-name' as const];
  const title = names.flatMap((name) => (name ? t(name) : [])).join(' · ');
  const [lang, theme] = [locale.value, dark.value ? 'dark' : 'light'];
  const pageShortcuts = useRef<Shortcut[]>([]);
  const shortcuts = () => [...pageShortcuts.current, ...frameShortcuts(session)];

  usePresentMode(props.presenting, send);
  useLayoutEffect(
    () => listenForKeys(shortcuts, () => session.presenting.peek() && send({ type: 'present', on: false })),
    [],
  );
  useLayoutEffect(() => {
    document.title = title;
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [title, lang, theme]);
  useLayoutEffect(() => scrollTo(0, 0), [page]);
  // These follow the signals that they need, and not every step.
  const topBar = useMemo(() => <TopBar session={session} address={address} onScreen={page} />, [page]);
  const notice = useMemo(() => <Notice session={session} />, []);
  const fileDrop = useMemo(() => <FileDrop session={session} />, []);

  return (
    <Revision.Provider value={revision}>
      {!address.embedded.value && topBar}
      <UnsavedWarning session={session} />
      {dialog?.name !== 'share' && notice}
      <div class="route" data-testid={page.testId}>
        <PageShortcuts.Provider value={pageShortcuts}>
          <page.View key={page.id} {...props} />
        </PageShortcuts.Provider>
        {fileDrop}
      </div>
      {dialog?.name === 'keys' && <KeysDialog shortcuts={shortcuts()} send={send} />}
      {dialog?.name === 'licences' && <LicencesDialog send={send} />}
      {dialog?.name === 'share' && (
        <ShareDialog
          link={dialog.link ?? { route: page.id, params: page.forSharing?.(props.state) ?? params }}
          label={dialog.label ?? 'share-link'}
          onOpenLink={(text) => address.openPasted(text)}
          send={send}
        >
          {page.Share && <page.Share {...props} />}
          {notice}
        </ShareDialog>
      )}
    </Revision.Provider>
  );
}
