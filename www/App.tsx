import { useEffect, useLayoutEffect } from 'preact/hooks';
import { AddToLesson } from './lessons/AddToLesson.tsx';
import { openLessonFile } from './lessons/lesson.ts';
import { pages } from './routes.ts';
import { FileOpener } from './shell/FileOpener.tsx';
import { KeysDialog } from './shell/KeysDialog.tsx';
import { listenForKeys } from './shell/keys.ts';
import { language, t } from './shell/language.ts';
import { Notice } from './shell/Notice.tsx';
import { Playground } from './shell/Playground.tsx';
import { dark, dialog, embedded, presenting } from './shell/room.ts';
import { ShareDialog } from './shell/ShareDialog.tsx';
import { current } from './shell/session.ts';
import { TopBar } from './shell/TopBar.tsx';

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
