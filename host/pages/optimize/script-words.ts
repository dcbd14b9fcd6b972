// The names that a page's scripts may give to elements: every word in their strings.
import { tokenizer, tokTypes } from 'acorn';
import { createCache } from '../../../core/helpers/cache';
import { widgets } from '../../../generated/catalog';
import { contentOf } from '../html/document';
import { attribute, findAll, findFirst } from '../html/query';
import { hashOf } from './cache';
import type { PageSource } from './source';

const SCRIPTS_KEPT = 200;
/** Libraries that name no class of a site's, and our entry, which names every widget's. */
const NAMES_NOTHING = /(^|\/|-)(jquery(-migrate)?([-.]\d[\d.]*)?(\.min)?|porchlight)\.js/;
/** A service as long as this holds a library, such as the lightbox, which waits for a press. */
const LIBRARY_LENGTH = 12_000;
/** Widgets take classes from their settings, such as the name of an animation. */
const HOLDS_SETTINGS = /^(on|animation$|data-(anim|hover|layout|.*class))/;

const isWidget = (chunk: string) => widgets.some(({ name }) => name === chunk);
const wordsIn = (text: string): string[] => text.match(/[\w-]+/g) ?? [];

/** `dataset.colourScheme = …` sets `data-colour-scheme`. */
const dataAttributesIn = (code: string) =>
  [...code.matchAll(/\bdataset\.(\w+)\s*=(?!=)/g)].map(([, key = '']) =>
    `data-${key.replace(/[A-Z]/g, '-$&')}`.toLowerCase(),
  );

function wordsInStrings(code: string): string[] {
  try {
    const tokens = [...tokenizer(code, { ecmaVersion: 'latest' })];
    const strings = tokens.filter(({ type }) => type === tokTypes.string || type === tokTypes.template);
    const words = strings.flatMap(({ start, end }) => wordsIn(code.slice(start, end).replace(/\\[nrt]/g, ' ')));
    return [...new Set([...words, ...dataAttributesIn(code)])];
  } catch {
    // A template, or other text in a script tag.
    return wordsIn(code);
  }
}

const scripts = createCache<string[]>(SCRIPTS_KEPT);
const wordsOfScript = (code: string) => scripts.get(hashOf(code), async () => wordsInStrings(code));

/** The page's own scripts, as far as they can be read. */
export async function readOwnCode({ document, readLocal }: PageSource): Promise<string[]> {
  const codes: (string | undefined)[] = [];
  for (const script of findAll(document, 'script:not([type*=json],#porchlight-head,#porchlight-strings)')) {
    const url = attribute(script, 'src') ?? attribute(script, 'data-porchlight-src');
    if (!url) codes.push(contentOf(document, script));
    else if (!NAMES_NOTHING.test(url)) codes.push((await readLocal(url))?.text());
  }
  return codes.filter((code) => code !== undefined);
}

export async function findScriptWords(
  { document, readChunk, runtime }: PageSource,
  ownCode: string[],
): Promise<Set<string>> {
  const codes = [...ownCode];
  for (const { name, needs = [] } of widgets.filter((widget) => findFirst(document, widget.selector))) {
    const words = await wordsOfScript(await readChunk(name));
    const loaded = await Promise.all(
      runtime.chunkNames.filter((each) => words.includes(each) && !isWidget(each)).map(readChunk),
    );
    codes.push(
      ...(await Promise.all([name, ...needs].map(readChunk))),
      ...loaded.filter(({ length }) => length < LIBRARY_LENGTH),
    );
  }
  const settings = document.elements.flatMap(({ attrs }) => attrs.filter(({ name }) => HOLDS_SETTINGS.test(name)));
  return new Set([
    ...(await Promise.all(codes.map(wordsOfScript))).flat(),
    ...settings.flatMap(({ value }) => dataAttributesIn(value)),
    ...findAll(document, 'template,noscript').flatMap((element) => wordsIn(contentOf(document, element))),
    ...settings.flatMap(({ value }) =>
      wordsIn(value.startsWith('ey') ? Buffer.from(value, 'base64').toString() : value),
    ),
  ]);
}
