import { useEffect, useLayoutEffect } from 'preact/hooks';
import { AddToLesson } from '../../pages/lessons/AddToLesson.tsx';
import { openLessonFile } from '../../pages/lessons/lesson.ts';
import { Playground } from '../../pages/play/Playground.tsx';
import { pages } from '../../routes.ts';
import { language, t } from '../i18n/language.ts';
import { current } from '../session/session.ts';
import { listenForKeys } from '../ui/keys.ts';
import { FileOpener } from './FileOpener.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { Notice } from './Notice.tsx';
import { dark, dialog, embedded, presenting } from './presentMode.ts';
import { ShareDialog } from './ShareDialog.tsx';
import { TopBar } from './TopBar.tsx';

export function App() {
  const { scene, play } = current.value;
  const page = pages.find(({ id }) => id === scene.route);
  const title = `${t(`route-${scene.route}`)} · ${t('app-name')}`;
  const [lang, theme, present] = [language.value, dark.value ? 'dark' : 'light', presenting.value];

  useLayoutEffect(listenForKeys, []);
  useLayoutEffect(() => {
    const root = document.documentElement;
    document.title = title;
    root.lang = lang;
    root.dataset.theme = theme;
    root.classList.toggle('presenting', present);
  }, [title, lang, theme, present]);
  // The collector cannot see how much wasm memory a board holds, so give it back at once.
  const core = play?.model.core;
  useEffect(() => () => core?.free(), [core]);

  return (
    <>
      {!embedded.value && <TopBar />}
      <Notice />
      {play ? <Playground key={scene.route} play={play} /> : page && <page.View params={scene.params} />}
      <FileOpener openLesson={openLessonFile} />
      {dialog.value === 'keys' && <KeysDialog />}
      {dialog.value === 'share' && <ShareDialog>{play && <AddToLesson play={play} />}</ShareDialog>}
    </>
  );
}
