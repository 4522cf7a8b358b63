import { useEffect, useMemo } from 'preact/hooks';
import { attempt } from '../../shell/core/errors.ts';
import { openSlide, type Slide } from './lesson.ts';

/** A slide's games, for as long as it is on screen. A change of language does not reopen them. */
export function useSlide(slide: Slide) {
  const opened = useMemo(() => attempt(() => openSlide(slide)), [slide.game, slide.params, slide.ask, slide.after]);
  useEffect(
    () => () => {
      opened.value?.before.model.core.free();
      opened.value?.after.model.core.free();
    },
    [opened],
  );
  return opened;
}
