/** Case and accents make no difference to a search. */
export const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Makes the test of whether a text has every word of a search, in any order. A blank search needs no test. */
export function matcherForWords(search = ''): ((text: string) => boolean) | undefined {
  const words = fold(search).match(/\S+/g);
  if (!words) return undefined;
  return (text) => {
    const folded = fold(text);
    return words.every((word) => folded.includes(word));
  };
}
