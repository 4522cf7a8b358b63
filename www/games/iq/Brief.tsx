import { t } from '../../ui/i18n/language.ts';
import type { IqView } from './frame.ts';
import { RuleList } from './RuleList.tsx';
import { kinds } from './words.ts';

export function Brief({ frame: { opponent, offers, runs }, rules, place, question }: IqView) {
  // On paper one brief serves several questions.
  const isRulesEnough = place === 'lesson' && question?.ask === 'ming' && opponent === 'ming';
  return (
    <div class={`iq-brief iq-brief-${place}`}>
      {opponent === 'ming' && (
        <div>
          <p class="soft">{t('brief-ming')}</p>
          <RuleList rules={rules} turn={question?.isOpen === false ? runs[0].turn : undefined} />
        </div>
      )}
      {!isRulesEnough && (
        <div>
          {kinds(rules, offers).map(({ kind, names, costs, effect }) => (
            <p key={kind}>
              <b>{names}</b> <span class="soft">{costs}</span>
              <br />
              {effect}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
