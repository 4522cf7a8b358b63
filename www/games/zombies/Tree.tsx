import type { ComponentChild } from 'preact';
import type { Branch } from '../../shell/core/core.ts';
import { signed, t } from '../../shell/i18n/language.ts';
import { Drawing, Token } from '../../shell/ui/Drawing.tsx';

const leaves = ({ branches }: Branch): number => branches.reduce((sum, branch) => sum + leaves(branch), 0) || 1;
const depth = ({ branches: [first] }: Branch): number => (first ? 1 + depth(first) : 0);

/** Every way the game can go on, left to right. Best play is drawn bold. `at` picks came before it. */
export function Tree({ root, at }: { root: Branch; at: number }) {
  const ROW = 1.5;
  return (
    <div style={{ height: `${leaves(root) * ROW + 0.5}em` }} class="tree">
      <Drawing class="tree-drawing" label={t('tree-picture', { games: leaves(root), margin: signed(root.margin) })}>
        {({ width, em }) => {
          const column = (width - 5 * em) / Math.max(1, depth(root));
          const draw = (node: Branch, level: number, row: number, best: boolean): ComponentChild => {
            const middle = (branch: Branch, start: number) => (start + leaves(branch) / 2) * ROW * em + 4;
            const [x, y] = [1.4 * em + level * column, middle(node, row)];
            const first = (at + level) % 2 === 1;
            const share = node.branches[0] ? leaves(node.branches[0]) : 0;
            return (
              <g key={node.pick}>
                {node.branches.map((branch, i) => {
                  const [start, chosen] = [row + i * share, best && branch.margin === node.margin];
                  return [
                    <path
                      key="edge"
                      class={chosen ? 'graph' : 'grid'}
                      d={`M${x} ${y}C${x + column / 2} ${y} ${x + column / 2} ${middle(branch, start)} ${x + column} ${middle(branch, start)}`}
                    />,
                    draw(branch, level + 1, start, chosen),
                  ];
                })}
                {level > 0 && (
                  <g class={first ? 'first' : 'second'}>
                    <Token first={first} x={x} y={y} size={1.25 * em} />
                    <text
                      class="reversed bold middle"
                      x={x}
                      y={y}
                      font-size={em * Math.min(0.8, 1.7 / String(node.pick).length)}
                    >
                      {node.pick}
                    </text>
                  </g>
                )}
                {node.branches.length !== 1 || level === 0 ? (
                  <text
                    class={`haloed ${best ? 'bold' : 'quiet'} ${node.branches.length ? 'middle' : 'centred'}`}
                    x={x + (node.branches.length ? 0 : 0.9 * em)}
                    y={y - (node.branches.length ? 1.1 * em : 0)}
                    font-size={0.8 * em}
                  >
                    {signed(node.margin)}
                  </text>
                ) : null}
              </g>
            );
          };
          return draw(root, 0, 0, true);
        }}
      </Drawing>
    </div>
  );
}
