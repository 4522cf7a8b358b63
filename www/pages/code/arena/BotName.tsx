// The bot's name. It lives in a comment in the source, so that it is handed in with it.
import { useSignal } from '@preact/signals';
import { botName, withBotName } from '../../../core/core.ts';
import { DraftBox } from '../../../ui/Field.tsx';
import { t } from '../../../ui/i18n/language.ts';
import { editorPack } from '../writing/editorPack.ts';
import { programOf, type Writing } from '../writing/state.ts';

export function BotName({ state }: { state: Writing }) {
  const { language, text } = programOf(state);
  const name = botName(text) ?? '';
  const typed = useSignal('');
  // The comment drops a space at the end, which the box must keep for the next word.
  const isTyped = (botName(withBotName(language, '', typed.value)) ?? '') === name;
  const rename = (next: string) => {
    typed.value = next;
    state.programs.type({ language, text: withBotName(language, text, next) });
  };
  return (
    <div class="bot-name">
      <DraftBox
        label={t('bot-name')}
        placeholder={t('bot-name-example')}
        // Until the starter has come, a name would take its place.
        readOnly={!editorPack.value}
        value={isTyped ? typed.value : name}
        draft={undefined}
        onType={rename}
      />
    </div>
  );
}
