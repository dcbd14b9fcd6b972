// Background pictures, in sheets and in `style` attributes.
import { FAR } from '../../../../adapters/platform/lighter-pictures';
import type { Element } from '../../html/query';
import { type Applied, holdsAt } from '../css/cascade';
import { type Block, blocksOf, type Declaration } from '../css/sheet';
import type { Draft } from '../draft';
import { fromRoot } from '../page-sheets';
import { canRunSnippet } from '../policy';
import type { Catalog, Picture } from './catalog';
import { areaInView, DENSITY, NARROW_PIXELS, type Screen, widthToCover } from './screens';
import { slidesOf } from './slideshows';

/** An element, or one of its pseudo-elements, whose background a declaration gives in one window. */
interface Use {
  element: Element;
  screen: Screen;
  applied: Applied;
  /** Its `background-size`, or the shorthand that holds it. */
  fit: string;
}

const PROPERTIES = ['background', 'background-image', 'background-size'];
const URL_IN_VALUE = /url\(\s*(?:"([^"]*)"|'([^']*)'|([^\s)]*))\s*\)/gi;

const urlsIn = (value: string) =>
  [...value.matchAll(URL_IN_VALUE)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
const namesPicture = ({ property, value }: Declaration) =>
  /^background(-image)?$/.test(property) && urlsIn(value).some((url) => !url.startsWith('data:'));
/** With a `var()` every browser takes the declaration, and one that cannot read it then shows nothing. */
const canChange = (declaration: Declaration) =>
  namesPicture(declaration) && !/var\(|image-set\(/i.test(declaration.value);

/** By the rule that holds the declaration or, for a `style` attribute, by the element. */
function findUses(screens: Screen[], { cascade }: Draft): Map<Block | Element, Use[]> {
  const uses = new Map<Block | Element, Use[]>();
  for (const screen of screens) {
    for (const element of screen.boxes.keys()) {
      const all = cascade.declarationsOf(element, PROPERTIES);
      for (const pseudoElement of all.some(namesPicture) ? [undefined, 'before', 'after'] : []) {
        const own = all.filter(
          (each) =>
            each.pseudoElement === pseudoElement && each.conditions.every((it) => holdsAt(it, screen.window.width)),
        );
        const applied = own.findLast(({ property }) => property !== 'background-size');
        if (!applied || !namesPicture(applied)) continue;
        const fit =
          own.findLast(({ property }) => property !== 'background-image')?.value.replace(URL_IN_VALUE, '') ?? '';
        const key = applied.block.prelude ? applied.block : element;
        uses.set(key, [...(uses.get(key) ?? []), { element, screen, applied, fit }]);
      }
    }
  }
  return uses;
}

/** Any other fit may depend on the picture's own size, which a smaller copy would change. */
function widthNeeded(picture: Picture, { element, screen, applied, fit }: Use): number {
  const box = screen.boxes.get(element);
  if (!box || applied.pseudoElement || fit.includes(',')) return picture.width;
  if (/\bcontain\b/.test(fit)) return box.width * DENSITY;
  return /\bcover\b/.test(fit) ? widthToCover(picture, box, screen.window) : picture.width;
}

const isWholeBackground = ({ applied, fit }: Use) =>
  !applied.pseudoElement && /\bcover\b/.test(fit) && urlsIn(applied.value).length === 1;

export async function lightenBackgrounds(screens: Screen[], catalog: Catalog, draft: Draft): Promise<void> {
  const usesByHolder = findUses(screens, draft);

  async function copyOf(url: string, uses: Use[]) {
    const picture = await catalog(url);
    return picture?.lighter(Math.max(...uses.map((use) => widthNeeded(picture, use))));
  }

  /** A slideshow hides its row's picture as soon as it starts, so the row shows the first slide until then. */
  async function copyFor(url: string, uses: Use[]) {
    const [slide, ...others] = uses.map((use) => isWholeBackground(use) && slidesOf(use.element, draft)[0]);
    const isAlwaysHidden = slide && others.every((other) => other === slide) && canRunSnippet(draft);
    return (isAlwaysHidden && (await copyOf(slide, uses))) || copyOf(url, uses);
  }

  /** A browser that does not know `type()` drops the declaration, and keeps the one before it. */
  async function lighterValue(value: string, uses: Use[]) {
    const copies: (string | undefined)[] = [];
    for (const url of urlsIn(value)) copies.push((await copyFor(url, uses))?.url);
    return value.replace(URL_IN_VALUE, (original) => {
      const copy = copies.shift();
      return copy ? `image-set(url(${copy}) type("image/avif"),${original})` : original;
    });
  }

  /** Only a rule can be repeated for narrow windows. */
  const narrowOf = (uses: Use[]) => uses.filter(({ screen, applied }) => screen.isNarrow && applied.block.prelude);

  draft.rewrites.push(async (block, element) => {
    const uses = usesByHolder.get(element ?? block);
    if (!uses) return undefined;
    // The last of a block's declarations is the one that shows, unless an earlier one is important.
    const candidates = block.declarations.filter(({ property }) => /^background(-image)?$/.test(property));
    const shown = candidates.findLast(({ isImportant }) => isImportant) ?? candidates.at(-1);
    if (!shown || !canChange(shown)) return undefined;
    const value = await lighterValue(shown.value, uses);
    if (value === shown.value) return undefined;
    const declarations = block.declarations.flatMap((each) => (each === shown ? [each, { ...each, value }] : each));
    const narrow = narrowOf(uses).length ? await lighterValue(shown.value, narrowOf(uses)) : value;
    // A shorthand would undo what follows it in the block, so that is repeated too.
    const repeated = block.declarations
      .slice(block.declarations.indexOf(shown))
      .filter(({ property }) => /^background/.test(property));
    const condition = `@media (max-width:${NARROW_PIXELS}px)`;
    const forNarrow = repeated.map((each) => ({ ...each, value: each === shown ? narrow : each.value, condition }));
    return narrow === value ? declarations : [...declarations, ...forNarrow];
  });

  const fixedRules = draft.sheets.flatMap(({ rules, canChange }) => (canChange ? [] : rules));
  const fixed = new Set([...blocksOf(fixedRules)].map(([block]) => block));
  const far = new Map<Element, Set<string>>();
  for (const uses of usesByHolder.values()) {
    for (const { element, screen, applied } of uses) {
      const area = areaInView(screen, element);
      if (!screens.some((each) => areaInView(each, element)))
        far.set(element, (far.get(element) ?? new Set()).add(applied.pseudoElement ?? 'self'));
      if (!area) continue;
      const [url = ''] = urlsIn(applied.block.prelude ? applied.value : await fromRoot(applied.value, draft.path));
      const narrow = screen.isNarrow ? narrowOf(uses) : [];
      const copy =
        canChange(applied) && !applied.block.isOpaque && !fixed.has(applied.block)
          ? await copyFor(url, narrow.length ? narrow : uses)
          : undefined;
      const preload = { href: draft.localUrl(copy?.url ?? url), type: copy && 'image/avif' };
      if (await catalog(url)) screen.contenders.push({ area, preload });
    }
  }
  if (!canRunSnippet(draft)) return;
  for (const [element, parts] of far) draft.setAttribute(element, FAR, [...parts].join(' '));
}
