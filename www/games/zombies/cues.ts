// The sounds of a pick, each at the moment of what it goes with.
import type { Cue } from '../../ui/sound/sound.ts';
import { COLUMN_WAVE, moodOf, ROW_WAVE, type Seen, SPENT } from './pose.ts';

export function cuesOf(seen: Seen): Cue[] {
  if (!seen.last) return [];
  const cues: Cue[] = [
    [ROW_WAVE / 3, 'shot'],
    [ROW_WAVE, 'wave'],
    [COLUMN_WAVE, 'wave'],
  ];
  if (seen.last.kills) cues.push([(COLUMN_WAVE + SPENT) / 2, 'fall']);
  const mood = moodOf(seen);
  if (mood) cues.push([SPENT, mood === 'gloating' ? 'gloat' : 'sulk']);
  return cues;
}
