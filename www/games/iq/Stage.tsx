import { Drawing } from '../../ui/Drawing.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Controls } from './Controls.tsx';
import { captionsOf, cutCaption, describe } from './captions.ts';
import { Debt } from './Debt.tsx';
import type { IqView } from './frame.ts';
import { Picture, SmallPicture } from './Picture.tsx';
import { RingStage } from './RingStage.tsx';

export function Stage(view: IqView) {
  const { frame, at, progress, place, predicting } = view;
  if (place === 'card') {
    return (
      <Drawing class="iq-stage" label={t('route-iq')}>
        {(size) => <SmallPicture {...{ frame, progress, size }} />}
      </Drawing>
    );
  }
  if (frame.ring) return <RingStage ring={frame.ring} isAudible={!frame.isOnPaper} {...{ at, progress }} />;
  const captions = captionsOf(view);
  const cut = cutCaption(view);
  const wantsOutput = place === 'play' && captions.length === 1 && !view.level;
  return (
    <>
      <Drawing
        class={`iq-stage runs-${captions.length} ${frame.tape ? 'with-tape' : ''}`}
        label={describe(view, captions)}
      >
        {(size) => <Picture {...{ frame, progress, size, at, captions, cut, wantsOutput }} />}
      </Drawing>
      {/* In Play the note is in the side panel, where it does not resize the picture each time that it comes. */}
      {place !== 'play' && <Debt {...view} />}
      {place === 'play' && !predicting && !view.level && <Controls {...view} />}
    </>
  );
}
