// A game as a picture, a table or a file.
import { GAME_FORMAT, printSaved } from '../../app/files/formats.ts';
import { stagePicture } from '../../app/files/picture.ts';
import { csvText } from '../../app/files/save.ts';
import type { Send } from '../../app/session/intents.ts';
import { type Play, printPlay } from '../../features/play/state.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';
import { isHidden } from './screen.ts';

/** While the end is hidden, only the steps played so far. */
function logText(play: Play, hidden: boolean): string {
  const { game, model } = play;
  const { headings, row } = game.log(play, { hidden, peeking: false, place: 'play' });
  const rows = range(1, hidden ? play.at : (model.logLength ?? model.length)).map((step) => row(step) ?? []);
  return csvText([headings.map((heading) => t(heading)), ...rows]);
}

export function Saves({ state: play, presenting, send }: { state: Play; presenting: boolean; send: Send }) {
  const { id } = play.game;
  const save = (name: string, content: BlobPart | null) => content && send({ type: 'save', name, content });
  const file = () => printSaved(GAME_FORMAT, { game: id, params: printPlay(play) });
  return (
    <div class="row">
      <Button label={t('save-picture')} onClick={async () => save(`${id}-${play.at}.png`, await stagePicture())} />
      <Button label={t('save-log')} onClick={() => save(`${id}.csv`, logText(play, isHidden(play, presenting)))} />
      <Button label={t('save-game')} onClick={() => save(`${id}.leitai.json`, file())} />
    </div>
  );
}
