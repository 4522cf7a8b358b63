// What a program earned on each subtask.
import type { SubtaskScore } from '../../core/core.ts';
import { t } from '../../ui/i18n/language.ts';

export function Subtasks({ scores }: { scores: SubtaskScore[] }) {
  if (!scores.length) return null;
  return (
    <ol class="subtasks" data-testid="subtasks">
      {scores.map(({ largestN, earned, points }, index) => (
        <li key={largestN}>
          <span class="soft small">{t('subtask-name', { number: index + 1, n: largestN })}</span>{' '}
          <b class={earned === points ? 'good' : 'bad'}>{t('subtask-score', { earned, points })}</b>
        </li>
      ))}
    </ol>
  );
}
