import type { View } from '../../features/game/game.ts';
import { RulesFile, SampleMark, SettingField } from '../../features/game/RulesForm.tsx';
import { Drawing, Token } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { range } from '../../ui/numbers.ts';

export interface NimFrame {
  stones: number;
}

export function Stage({ frame: { stones } }: View<NimFrame>) {
  return (
    <Drawing class="first" label={t('nim-picture', { stones })}>
      {({ em }) =>
        range(0, stones - 1).map((i) => (
          <Token key={i} first x={(1 + (i % 10)) * 1.5 * em} y={(1 + Math.floor(i / 10)) * 1.5 * em} size={em} />
        ))
      }
    </Drawing>
  );
}

export function Brief() {
  return <p>{t('nim-brief')}</p>;
}

export function Rules(view: View<NimFrame>) {
  return (
    <>
      <SampleMark {...view} />
      <SettingField view={view} name="most" />
      <RulesFile {...view} />
    </>
  );
}
