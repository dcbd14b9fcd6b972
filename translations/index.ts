// Written by a language model, and not reviewed by a speaker of any of these languages.
import ar from './ar.json';
import de from './de.json';
import es from './es.json';
import fr from './fr.json';
import he from './he.json';
import it from './it.json';
import nl from './nl.json';
import pl from './pl.json';
import pt from './pt.json';
import tr from './tr.json';

export const TRANSLATIONS: Record<string, Record<string, string>> = { ar, de, es, fr, he, it, nl, pl, pt, tr };

/** The built-in language for a tag such as `pt-BR`, if there is one. Older systems write Hebrew as `iw`. */
export function builtInLanguageOf(tag: string): string | undefined {
  const language = tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/s, '')
    .replace(/^iw$/, 'he');
  return Object.hasOwn(TRANSLATIONS, language) ? language : undefined;
}

export const stringsFileOf = (language: string) => `strings-${language}.js`;

/** Strings that only the host uses, and no browser needs. */
export const isHostsKey = (key: string) => /^(mail|notFound)\.|^form\.(goBack|backToSite)$/.test(key);
