// Every way in which the game can end. Margins rise from the leaves, a level at each step.
import type { ComponentChild } from 'preact';
import { Drawing, type Size } from '../../ui/Drawing.tsx';
import { signed, t } from '../../ui/i18n/language.ts';
import { between, eased } from '../../ui/playback/easing.ts';
import type { TreeNode, TreeSoFar } from './explanations.ts';
import type { ZombiesView } from './frame.ts';
import { stepDone } from './pose.ts';
import { NumberToken } from './Square.tsx';
import { layOutTree, leavesOf } from './treeLayout.ts';

type TreeProps = ZombiesView & { tree: TreeSoFar };

function Picture({ tree: { root, from, levels }, at, progress, size }: TreeProps & { size: Size }) {
  const leaves = leavesOf(root);
  const characters = Math.max(...leaves.map(({ margin = 0 }) => signed(margin).length));
  const { isDown, font, point } = layOutTree(size, levels, leaves.length, characters);
  const done = (step: number) => eased(stepDone(step, at, progress.value));

  /** `first` and `span` are the leaves under it. `isBest` says that best play comes this way. */
  const draw = (node: TreeNode, level: number, first: number, span: number, isBest: boolean): ComponentChild => {
    const { pick, margin, branches } = node;
    const [x, y] = point(level, first + (span - 1) / 2);
    const share = span / branches.length;
    const childAt = (i: number) => point(level + 1, first + i * share + (share - 1) / 2);
    const chosen = branches.findIndex((branch) => margin !== undefined && branch.margin === margin);
    const risen = branches.length > 1 ? done(branches.length - 1) : 1;
    const [fromX, fromY] = chosen < 0 ? [x, y] : childAt(chosen);
    // A margin stands clear of its number: before a fork, and past a leaf.
    const pastLeaf = isDown ? [0, 1.45] : [0.9 + 0.31 * characters, 0];
    const [dx = 0, dy = 0] = branches.length ? [0, level && -1.35] : pastLeaf;
    return (
      <g key={pick}>
        {branches.map((branch, i) => {
          const isChosen = chosen >= 0 && branch.margin === margin;
          const d = `M${x} ${y}L${childAt(i).join(' ')}`;
          return [
            isBest && isChosen && (
              <path key="best" class="best-line" d={d} stroke-width={font} opacity={done(levels)} />
            ),
            <path key="edge" class={isChosen && at > 0 ? 'graph' : 'now'} d={d} />,
            draw(branch, level + 1, first + i * share, share, isBest && isChosen),
          ];
        })}
        {level > 0 && (
          <NumberToken
            number={pick}
            owner={(from + level) % 2 ? 'first' : 'second'}
            x={x}
            y={y}
            size={(isDown ? 1.5 : 1.25) * font}
          />
        )}
        {margin !== undefined && branches.length !== 1 && (
          <g
            transform={`translate(${between(fromX, x, risen) + dx * font} ${between(fromY, y, risen) + dy * font}) scale(${font / 10})`}
          >
            {/* An edge through a minus would make it a plus. */}
            <rect class="badge" x={-3.1 * characters} y="-5" width={6.2 * characters} height="10" rx="3" />
            <text class="middle bold" font-size="10">
              {signed(margin)}
            </text>
          </g>
        )}
      </g>
    );
  };
  return <>{draw(root, 0, 0, leaves.length, true)}</>;
}

export function Tree(props: TreeProps) {
  return (
    <Drawing class="zombies-stage proof-stage" label={t('tree-picture', { games: leavesOf(props.tree.root).length })}>
      {(size) => <Picture {...props} size={size} />}
    </Drawing>
  );
}
