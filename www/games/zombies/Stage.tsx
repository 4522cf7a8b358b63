import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { t } from '../../ui/i18n/language.ts';
import { Cases } from './Cases.tsx';
import { Controls, Goal, Offers } from './Controls.tsx';
import type { ZombiesView } from './frame.ts';
import { Grid } from './Grid.tsx';
import { LargeBoard } from './Heatmap.tsx';
import { Legend } from './Legend.tsx';
import { SMALL, SPLIT } from './limits.ts';
import { PickBox, PickButtons } from './Picker.tsx';
import { ProofStage } from './Proof.tsx';
import { usePointer } from './pointer.ts';
import { Readout } from './Readout.tsx';
import { Tree } from './Tree.tsx';

function Explanation(view: ZombiesView) {
  const { proof, tree, n } = view.frame;
  const shown = proof?.shares.length ?? n;
  return (
    <>
      {tree && <Tree {...view} tree={tree} />}
      {proof && (proof.step < SPLIT ? <Cases {...view} proof={proof} /> : <ProofStage {...view} proof={proof} />)}
      {proof && proof.step >= SPLIT && shown < n && <p class="readout soft small">{t('proof-partial', { shown })}</p>}
      {tree && tree.from > 0 && <p class="readout soft small">{t('tree-partial', { shown: tree.levels })}</p>}
      <div class="row zombies-foot">
        <Legend {...view} />
        {view.place === 'play' && (
          <Button label={t('proof-leave')} onClick={() => view.play({ type: 'show', show: 'game' })} />
        )}
      </div>
    </>
  );
}

function Game(view: ZombiesView) {
  const { n, boardKey, hint, seat, showsTotals, toMove, isReview } = view.frame;
  const pointer = usePointer(boardKey);
  useLayoutEffect(() => {
    pointer.number.value = hint;
  }, [hint, view.at]);
  const legend = useMemo(() => <Legend {...view} />, [boardKey, seat, showsTotals]);
  const stage = { ...view, pointer };
  const [isSmall, hasOffers] = [n <= SMALL, !toMove || isReview];
  const board = isSmall ? <Grid {...stage} /> : <LargeBoard {...stage} />;
  if (view.place === 'replay' && !isSmall) return [board, legend];
  if (view.place !== 'play' || view.level) return board;
  return (
    <>
      <div class="zombies-head">
        <Goal {...view} />
        <Controls {...view} />
      </div>
      {board}
      {!isSmall && <PickButtons {...stage} />}
      {!isSmall && <PickBox {...stage} />}
      <div class="row zombies-foot">
        <div class="zombies-key">
          {isSmall && !hasOffers && <Readout {...stage} />}
          {legend}
        </div>
        {hasOffers && <Offers {...view} />}
      </div>
    </>
  );
}

export function Stage(view: ZombiesView) {
  return view.frame.proof || view.frame.tree ? <Explanation {...view} /> : <Game {...view} />;
}
