import { signed } from '../../ui/i18n/language.ts';

export const pointsInWords = (points: number): string => signed(points).replace('-', '−');
