type Strings = Record<string, Record<string, string> | undefined>;

/** The strings of a page that the host draws itself, and the language that they turn out to be in. */
export function hostTextFor<Key extends string>(
  wanted: string,
  { strings = {} }: { strings?: Strings },
  english: Record<Key, string>,
): { language: string; text(key: Key): string } {
  const tag = wanted.toLowerCase();
  const base = tag.split('-')[0] as string;
  const translated = (key: string) => strings[tag]?.[key] ?? strings[base]?.[key];
  return {
    language: Object.keys(english).some(translated) ? wanted : 'en',
    text: (key) => translated(key) ?? english[key],
  };
}
