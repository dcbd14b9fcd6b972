/** Translations by language tag, then by key. */
export type Translations = Record<string, Record<string, string> | undefined>;

/** The text under `key` in the page's language, or else `english`, with each `{name}` filled in from `values`. */
export type Translate = (key: string, english: string, values?: Record<string, string | number>) => string;

export function createTranslate(translations: Translations, currentLanguage: () => string): Translate {
  return (key, english, values) => {
    const tag = currentLanguage().toLowerCase();
    const text = translations[tag]?.[key] ?? translations[tag.split('-')[0] as string]?.[key] ?? english;
    return text.replace(/{(\w+)}/g, (placeholder, name) => `${values?.[name] ?? placeholder}`);
  };
}
