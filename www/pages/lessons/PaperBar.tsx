// The buttons over a lesson's papers.
import type { Send } from '../../app/session/intents.ts';
import { orNotice } from '../../app/session/notices.ts';
import type { Game } from '../../features/game/game.ts';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import type { LessonsIntent, OpenLesson } from './state.ts';

export const PAPERS = [
  ['plan', 'lesson-plan'],
  ['worksheet', 'worksheet'],
  ['key', 'answer-key'],
] as const;

export interface PaperProps {
  open: OpenLesson;
  games: Game[];
  send: Send<LessonsIntent>;
}

export function PaperBar({ open: { source, ready, view: shown }, send }: PaperProps) {
  return (
    <div class="row unprinted">
      <Button primary label={t('print')} onClick={() => print()} />
      {PAPERS.filter(([view]) => view !== shown).map(([view, label]) => (
        <Button
          key={view}
          label={t(label)}
          onClick={() => orNotice(send, { type: 'show', params: { ...source, view } })}
        />
      ))}
      <Button label={t('lessons-all')} onClick={() => send({ type: 'show', params: {} })} />
      {ready?.language && (
        <LanguageSwitch value={ready.language} onChoose={(language) => send({ type: 'language', language })} />
      )}
    </div>
  );
}
