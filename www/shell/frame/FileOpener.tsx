// The page's one file input, and files dropped anywhere on it.
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { rulesFromFile } from '../core/core.ts';
import { asProblem, refuse } from '../core/errors.ts';
import { chosenFiles, droppedFiles, parseSaved, readText } from '../files/files.ts';
import type { Dropped } from '../game/game.ts';
import { applyRules } from '../game/rules.ts';
import { t } from '../i18n/language.ts';
import { refuseInput, submit } from '../session/inputs.ts';
import { mention, notify } from '../session/notices.ts';
import { current, routes, show } from '../session/session.ts';
import { asParams, ROUTES } from '../url/link.ts';

/** Says whether the text was a lesson. */
type OpenLesson = (text: string) => boolean;

export const GAME_FORMAT = 'leitai-game';

export function chooseFile(): void {
  document.getElementById('file')?.click();
}

/** Opens a rules file, a saved game or a lesson, and says whether `text` was one. */
function openOurs(text: string, openLesson: OpenLesson): boolean {
  const { route, params } = current.peek().scene;
  const saved = parseSaved(text, GAME_FORMAT);
  if (saved) {
    const game = ROUTES.find((name) => name === saved.game) ?? refuse('file-damaged');
    const problem = show({ route: game, params: asParams(saved.params) ?? refuse('file-damaged') });
    if (problem) throw problem;
  } else if (/^\s*(#.*\s+)*leitai-rules/i.test(text.slice(0, 1000))) {
    const game = route === 'homework' ? (params.game ?? 'duel') : route;
    if (game !== 'duel' && game !== 'iq') refuse('rules-elsewhere');
    mention('rules-opened');
    const problem = applyRules(rulesFromFile(game, text));
    if (problem) throw problem;
  } else {
    return openLesson(text);
  }
  return true;
}

async function open(files: Dropped[], openLesson: OpenLesson): Promise<void> {
  const { scene, play } = current.peek();
  const receive = routes.pages.find(({ id }) => id === scene.route)?.receive;
  const file = files[0]?.file;
  if (!file) return;
  if (receive && files.length > 1) return receive(files);
  let text: string;
  try {
    text = await readText(file);
  } catch (thrown) {
    if (receive) return receive(files);
    return play ? refuseInput(asProblem(thrown)) : notify(asProblem(thrown));
  }
  // The user has moved on while it was being read.
  if (current.peek().scene.route !== scene.route) return;
  try {
    if (openOurs(text, openLesson)) return;
    if (!play && !receive) refuse('not-a-lesson');
  } catch (thrown) {
    return notify({ ...asProblem(thrown), file: file.name });
  }
  if (receive) return receive(files);
  submit(text, file.name);
  if (files.length > 1) mention('first-file-only');
}

export function FileOpener({ openLesson }: { openLesson: OpenLesson }) {
  const hovering = useSignal(false);
  const take = (files: Dropped[] | Promise<Dropped[]>) =>
    Promise.resolve(files)
      .then((found) => open(found, openLesson))
      .catch((thrown) => notify(asProblem(thrown)));

  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      hovering.value = event.type === 'dragover';
      if (event.type === 'drop') void take(droppedFiles(event.dataTransfer));
    };
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, []);

  return (
    <>
      <input
        id="file"
        data-testid="file"
        type="file"
        multiple
        hidden
        onChange={(event) => take(chosenFiles(event.currentTarget))}
      />
      {hovering.value && <div class="drop-hint">{t('drop-here')}</div>}
    </>
  );
}
