// A game as a picture, a table or a file.
import { GAME_FORMAT, printSaved } from '../../shell/files/formats.ts';
import { stagePicture } from '../../shell/files/picture.ts';
import { csvText } from '../../shell/files/save.ts';
import { t } from '../../shell/i18n/language.ts';
import type { Send } from '../../shell/session/intents.ts';
import { Button } from '../../shell/ui/Button.tsx';
import { range } from '../../shell/ui/numbers.ts';
import { isHidden } from './screen.ts';
import { type Play, printPlay } from './state.ts';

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
