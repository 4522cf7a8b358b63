import { Hidden } from '../../features/game/Hidden.tsx';
import { Compare, Readings, RulesFile, SampleMark, SettingField } from '../../features/game/RulesForm.tsx';
import { Statement } from '../../features/statement/Statement.tsx';
import { Button } from '../../ui/Button.tsx';
import { lookUp, t } from '../../ui/i18n/language.ts';
import type { IqView } from './frame.ts';
import { MingEditor } from './MingEditor.tsx';
import { Solved } from './Solver.tsx';
import { GESTURES } from './scene.ts';

function CanBeBeaten(view: IqView) {
  const { analysis } = view.frame;
  if (!analysis) return <Hidden {...view} />;
  const wins = analysis.wins();
  return (
    <p role="status" class={wins ? 'notes' : 'notes good'}>
      {wins ? t('wins', { turns: wins.turns, ways: wins.ways }) : t('wins-none')}
    </p>
  );
}

export function Rules(view: IqView) {
  const { analysis, runs, over } = view.frame;
  return (
    <>
      <SampleMark {...view} />
      <Statement {...view} />
      <Readings {...view} />
      <Compare {...view} />
      <details>
        <summary>{t('variant')}</summary>
        <h3>{t('improve-ming')}</h3>
        <MingEditor {...view} />
        <CanBeBeaten {...view} />
        <h3>{t('gestures-and-costs')}</h3>
        <div class="row">
          {view.frame.presets().map(({ name, rules }) => (
            <Button
              key={name}
              class="chip"
              label={lookUp(`preset-${name}`)}
              pressed={rules === view.rules.link}
              onClick={() => view.send({ type: 'rules', link: rules })}
            />
          ))}
        </div>
        <div class="costs">
          {GESTURES.slice(1).map((gesture) => (
            <div key={gesture} class="row">
              <SettingField bare view={view} name={gesture.toLowerCase()} />
              <span class="code" aria-hidden="true">
                {gesture}
              </span>
              <SettingField bare view={view} name={`${gesture.toLowerCase()}-cost`} />
            </div>
          ))}
        </div>
        <RulesFile {...view} />
      </details>
      <details>
        <summary>{t('solved')}</summary>
        {analysis ? (
          <Solved analysis={analysis} position={runs[0].after} at={view.at} over={over} />
        ) : (
          <Hidden {...view} />
        )}
      </details>
    </>
  );
}
