// A slide's code, with whatever has been put in its blank, or as it runs.

import type { CodeSlide } from '../../features/lesson/lesson.ts';
import { letterOf } from '../../features/lesson/order.ts';
import { CodeListing } from '../../features/stepping/CodeListing.tsx';
import { RecordedRun } from '../../features/stepping/RecordedRun.tsx';
import { filled } from './blank.ts';
import type { OpenSlide } from './slide.ts';

/** A longer line wraps, so that it does not shrink all the others. */
const MOST_COLUMNS = { alone: 80, beside: 46 };

interface SlideCodeProps {
  slide: CodeSlide;
  /** What has been chosen so far. */
  guess?: string | undefined;
  /** Shows the answer instead. */
  isRevealed?: boolean;
}

/** The style sheet makes the type as large as this many rows and columns allow, whichever choice is filled in. */
function sizeOf(slide: CodeSlide): Record<string, number> {
  const fillings = slide.kind === 'order' ? [slide.answer] : [...(slide.choices ?? []).keys()].map(letterOf);
  const texts = ['', ...fillings].map((letters) => filled(slide, letters).text.split('\n'));
  const widths = texts.map((rows) => rows.map((row) => row.replace(/[^ -~]/g, '  ').length));
  const widest = widths.flat().reduce((a, b) => Math.max(a, b));
  const columns = Math.min(widest, slide.beside ? MOST_COLUMNS.beside : MOST_COLUMNS.alone) || 1;
  const heights = widths.map((rowWidths) => rowWidths.reduce((sum, width) => sum + Math.ceil(width / columns || 1), 0));
  return { '--rows': Math.max(...heights), '--columns': columns };
}

export function SlideCode({ slide, guess = '', isRevealed }: SlideCodeProps) {
  const { text, lines } = filled(slide, isRevealed ? slide.answer : guess);
  const blank = slide.kind === 'order' ? lines[isRevealed ? -1 : guess.length] : lines[0];
  const pointedAt = slide.recording?.lines[slide.moment ?? -1] ?? slide.lit;
  return (
    <div class="slide-code" style={sizeOf(slide)}>
      <CodeListing language={slide.language} text={text} lit={(isRevealed && pointedAt) || blank} />
    </div>
  );
}

interface SlideRunProps {
  slide: CodeSlide;
  opened: OpenSlide;
  at: number;
  onMove(at: number): void;
  isRevealed?: boolean;
}

export function SlideRun({ slide, opened: { game, before }, at, onMove, isRevealed }: SlideRunProps) {
  const { language, code: text, focus, recording } = slide;
  const showsStep = isRevealed && at === slide.moment;
  return recording ? (
    <div class="slide-run" style={sizeOf(slide)}>
      <RecordedRun
        {...{ game, focus, recording, at, onMove, showsStep }}
        position={before}
        source={{ language, text }}
      />
    </div>
  ) : null;
}
