import type { Diagnostic } from '../../core/core.ts';
import { lookUp } from '../../ui/i18n/language.ts';

export function faultInWords(fault: Diagnostic): string {
  return lookUp(`source-${fault.code}`, { text: fault.text, length: fault.text.length });
}
