// The zombie grid's part of a level, and where the last one leads.
import type { Levels } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import type { ZombiesFrame } from './frame.ts';
import { Legend } from './Legend.tsx';
import { freshBoard, printSource, type ZombiesMove, type ZombiesScene } from './scene.ts';
import { tempting } from './tempting.ts';

export const levels: Levels<ZombiesScene, ZombiesFrame, ZombiesMove> = {
  tempting,
  afterLast: (scene) => [
    { label: 'zombies-proof', params: { ...printSource(scene), view: 'full-proof' } },
    { label: 'new-game', params: printSource(freshBoard()) },
  ],
  Controls: (view) => (
    <div class="zombies-key">
      <p class="readout">{t('zombies-level-rule')}</p>
      <Legend {...view} />
    </div>
  ),
};
