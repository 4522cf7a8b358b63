// A problem in our own words, from its messages `problem-<id>-<part>`.
import { hasMessage, lookUp, t } from '../../ui/i18n/language.ts';
import { Prose } from '../../ui/Prose.tsx';
import type { View } from '../game/game.ts';
import type { Problem } from './problem.ts';

type Named = Pick<Problem, 'id'>;
type Part = 'story' | 'rules' | 'functions' | 'input' | 'output' | 'sample' | 'limits' | 'forced' | 'assumed';

export function problemText({ id }: Named, part: Part | 'teaser' | 'topics' | 'source'): string | undefined {
  return hasMessage(`problem-${id}-${part}`) ? lookUp(`problem-${id}-${part}`) : undefined;
}

/** Renders nothing for a part that this problem does not have. */
export function ProblemPart({ problem, part, level = 2 }: { problem: Named; part: Part; level?: 2 | 3 }) {
  const text = problemText(problem, part);
  const Heading = `h${level}` as const;
  return text ? (
    <section class={`part part-${part}`}>
      <Heading>{t(`part-${part}`)}</Heading>
      <Prose text={text} />
    </section>
  ) : null;
}

/** What the problem leaves open is half the puzzle, so it starts folded. */
export function OpenPoints({ problem }: { problem: Named }) {
  if (!problemText(problem, 'forced') && !problemText(problem, 'assumed')) return null;
  return (
    <details class="open-points">
      <summary>{t('open-points')}</summary>
      <ProblemPart problem={problem} part="forced" level={3} />
      <ProblemPart problem={problem} part="assumed" level={3} />
    </details>
  );
}

/** The rules, for a game's Rules tab. */
export function Statement({ rules: { game: problem } }: Pick<View, 'rules'>) {
  return (
    <section class="statement">
      <Prose text={problemText(problem, 'rules') ?? ''} />
      <OpenPoints problem={problem} />
    </section>
  );
}
