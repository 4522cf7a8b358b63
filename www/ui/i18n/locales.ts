/** The page's languages, each with its name in that language. */
export const LOCALES = { en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' };
export type Locale = keyof typeof LOCALES;

/** Our nearest language to a tag such as `zh-TW`. */
export function nearestLocale(tag: string): Locale | undefined {
  if (/^en\b/i.test(tag)) return 'en';
  if (!/^zh\b/i.test(tag)) return undefined;
  return /\b(hant|tw|hk|mo)\b/i.test(tag) && !/\bhans\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
