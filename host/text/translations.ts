import { builtInLanguageOf, TRANSLATIONS } from '../../translations';

type Strings = Record<string, Record<string, string> | undefined>;

const HTML_LANGUAGE = /<html\b[^>]*\slang=["']?([a-z]{2,3}(?:[-_]\w+)*)/i;
const BUILDERS_LOCALE = /\bcurrentLocale["']?\s*:\s*["']([a-z]{2,3}(?:[-_]\w+)*)/i;

/** As the runtime finds it: from the `html` tag, or else from the builder's parameters. */
export const languageOfPage = (html: string) =>
  (HTML_LANGUAGE.exec(html) ?? BUILDERS_LOCALE.exec(html))?.[1]?.replace('_', '-') ?? 'en';

/** The strings of a page or a mail that the host writes itself, and the language that they turn out to be in. */
export function hostTextFor<Key extends string>(
  wanted: string,
  { strings = {} }: { strings?: Strings },
  english: Record<Key, string>,
): { language: string; text(key: Key): string } {
  const tag = wanted.toLowerCase();
  const sources = [strings[tag], strings[tag.split('-')[0] as string], TRANSLATIONS[builtInLanguageOf(tag) ?? '']];
  const translated = (key: string) => sources.find((source) => source?.[key] !== undefined)?.[key];
  return {
    language: Object.keys(english).some(translated) ? wanted : 'en',
    text: (key) => translated(key) ?? english[key],
  };
}
