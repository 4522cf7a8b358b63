// A problem in our own words, from its messages `problem-<id>-<part>`. They state the rules in force.
import { rulesOf } from '../../core/games.ts';
import { hasMessage, lookUp, t } from '../../ui/i18n/language.ts';
import { Prose } from '../../ui/Prose.tsx';
import type { GameWords, View } from '../game/game.ts';
import type { Problem } from './problem.ts';

type Named = Pick<Problem, 'id' | 'stage' | 'figures'> & Pick<GameWords, 'statementWords'>;
type Part =
  'story' | 'rules' | 'scoring' | 'bot' | 'functions' | 'input' | 'output' | 'files' | 'limits' | 'forced' | 'assumed';

interface StatementProps {
  problem: Named;
  /** As a link holds them. */
  rules?: string;
}

/** A text that is the same under any rules. */
export function problemText({ id }: Named, part: 'sample' | 'teaser' | 'topics' | 'source'): string | undefined {
  return hasMessage(`problem-${id}-${part}`) ? lookUp(`problem-${id}-${part}`) : undefined;
}

/** A part's message may use any setting by its key, and whatever its game words for it. */
function partText({ problem, rules: link = '' }: StatementProps, part: Part | 'variant'): string {
  const id = `problem-${problem.id}-${part}`;
  if (!hasMessage(id)) return '';
  if (problem.figures) return lookUp(id, problem.figures());
  const values = rulesOf(problem.id, link).settings.map(({ key, value }) => [
    key,
    /^\d+$/.test(value) ? +value : value,
  ]);
  const settings = Object.fromEntries(values);
  return lookUp(id, { ...settings, ...(problem.stage ?? problem).statementWords?.({ game: problem, link }) });
}

/** A variant has no sample to work its open points out from, so they are stated with the rest. */
function rulesText(props: StatementProps): string {
  return [partText(props, 'rules'), props.rules && partText(props, 'variant')].filter(Boolean).join('\n');
}

/** Renders nothing for a part that this problem does not have. */
export function ProblemPart({ part, level = 2, ...props }: StatementProps & { part: Part; level?: 2 | 3 }) {
  const text = part === 'rules' ? rulesText(props) : partText(props, part);
  const Heading = `h${level}` as const;
  return text ? (
    <section class={`part part-${part}`}>
      <Heading>{t(`part-${part}`)}</Heading>
      <Prose text={text} />
    </section>
  ) : null;
}

/** What the problem leaves open is half the puzzle, so it starts folded. */
export function OpenPoints({ problem, rules }: StatementProps) {
  if (rules || !(partText({ problem }, 'forced') || partText({ problem }, 'assumed'))) return null;
  return (
    <details class="open-points">
      <summary>{t('open-points')}</summary>
      <ProblemPart problem={problem} part="forced" level={3} />
      <ProblemPart problem={problem} part="assumed" level={3} />
    </details>
  );
}

/** The rules, for a game's Rules tab. */
export function Statement({ rules: { game: problem, link: rules } }: Pick<View, 'rules'>) {
  return (
    <section class="statement">
      <Prose text={rulesText({ problem, rules })} />
      <OpenPoints problem={problem} rules={rules} />
    </section>
  );
}
