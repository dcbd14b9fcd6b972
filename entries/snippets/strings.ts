// One language's strings, for a page in that language. The build makes a file of this for each.
import { onRuntime } from '../../adapters/package/runtime';

declare const BUILT_IN_STRINGS: Record<string, string>;

/** A page's own words for these stay, unless they are the builder's English. */
const PAGES_OWN = [
  ['navigation.more', 'MoreButtonText', 'More Options'],
  ['navigation.less', 'LessButtonText', 'Less Options'],
] as const;

onRuntime(({ settings: { strings = {} }, $page }) => {
  const builtIn = BUILT_IN_STRINGS;
  for (const [key, name, english] of PAGES_OWN)
    if ((window.Parameters?.NavigationAreaParams?.[name] ?? english) !== english) delete builtIn[key];
  const language = $page.get().language.toLowerCase().split('-')[0] as string;
  strings[language] = { ...builtIn, ...strings[language] };
});
