// A game's problem in our own words, from its messages `problem-<game>-<part>`.
import { hasMessage, lookUp, t } from '../i18n/language.ts';
import { Prose } from '../ui/Prose.tsx';
import type { GameWords, View } from './game.ts';

type Part = 'story' | 'rules' | 'functions' | 'input' | 'output' | 'sample' | 'limits' | 'forced' | 'assumed';

export function problemText({ id }: GameWords, part: Part | 'teaser' | 'topics' | 'source'): string | undefined {
  return hasMessage(`problem-${id}-${part}`) ? lookUp(`problem-${id}-${part}`) : undefined;
}

/** Nothing for a part that this problem does not have. */
export function ProblemPart({ game, part, level = 2 }: { game: GameWords; part: Part; level?: 2 | 3 }) {
  const text = problemText(game, part);
  const Heading = `h${level}` as const;
  return text ? (
    <section class={`part part-${part}`}>
      <Heading>{t(`part-${part}`)}</Heading>
      <Prose text={text} />
    </section>
  ) : null;
}

/** What the problem leaves open is half the puzzle, so it starts folded. */
export function OpenPoints({ game }: { game: GameWords }) {
  if (!problemText(game, 'forced') && !problemText(game, 'assumed')) return null;
  return (
    <details class="open-points">
      <summary>{t('open-points')}</summary>
      <ProblemPart game={game} part="forced" level={3} />
      <ProblemPart game={game} part="assumed" level={3} />
    </details>
  );
}

/** The rules, for a game's Rules tab. */
export function Statement({ rules: { game } }: Pick<View, 'rules'>) {
  return (
    <section class="statement">
      <Prose text={problemText(game, 'rules') ?? ''} />
      <OpenPoints game={game} />
    </section>
  );
}
