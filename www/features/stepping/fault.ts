import type { Diagnostic } from '../../core/core.ts';
import { lookUp } from '../../ui/i18n/language.ts';

const about = ({ text }: Diagnostic) => ({ text, length: text.length });

export const faultInWords = (fault: Diagnostic): string => lookUp(`source-${fault.code}`, about(fault));

/** What to do about it. */
export const hintInWords = (fault: Diagnostic): string => lookUp(`source-${fault.code}-hint`, about(fault));
