import type { ZombiesAsk } from '../../core/core.ts';
import type { Teaching } from '../../features/game/game.ts';
import { t } from '../../ui/i18n/language.ts';
import { codeQuestions } from './codeQuestions.ts';
import type { ZombiesModel } from './model.ts';
import questions from './questions.json';
import type { ZombiesScene } from './scene.ts';

export const teaching: Teaching<ZombiesScene, ZombiesModel> = {
  demo: { in: '3 3 1 4 2 5 1 3 2 2', picks: '1,2,3' },
  sample: { picks: '2,1,3', at: '0' },
  asks: ['best', 'kills', 'total', 'margin'] satisfies ZombiesAsk[],
  questions,
  codeQuestions,
  lesson: [
    { level: 1, minutes: 3 },
    { question: 2 },
    { codeQuestion: 2 },
    { write: 'calls', minutes: 7 },
    { level: 2, minutes: 2 },
    { level: 3, minutes: 2 },
    { level: 4, minutes: 2 },
    { level: 6, minutes: 3 },
    { watch: { in: '3 0 1 6 2 0 5 1 0 2', view: 'full-proof' }, minutes: 6 },
    { codeQuestion: 6 },
    { write: 'choice', minutes: 9 },
  ],
  answerPlayed({ model, at }, ask) {
    const made = [...model.picks.subarray(0, at)];
    const watched = { seat: 'watch', players: undefined, bot: undefined };
    if (ask === 'margin') return { ...watched, picks: made.join(), at: String(model.summary.n) };
    if (ask !== 'best') return undefined;
    return { picks: [...made, model.core().moment(at).best].join(), at: String(at + 1) };
  },
  given({ model, at }, ask) {
    const number = model.picks[at];
    return number && (ask === 'kills' || ask === 'total') ? t('given-pick', { number }) : undefined;
  },
};
