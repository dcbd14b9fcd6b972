// Puts lighter faces in front of a page's own. They join the same family with the same descriptors, so no rule's
// `font-family` changes, and a character that they lack is still drawn by the whole font behind them.
import { resolveLocalUrl } from '../../../site/urls';
import { endOf, startOf } from '../../html/document';
import { attribute, findAll } from '../../html/query';
import { type Block, type Declaration, writeDeclarations } from '../css/sheet';
import { codePointsOf, covers, rangeOf, rangeWithout, writeRange } from '../css/unicode-range';
import type { Draft } from '../draft';
import type { LocalFile } from '../source';
import { type DrawnText, findDrawnText } from './drawn-text';
import { descriptorOf, type Face, pointsLedBy, readFaces, withDescriptors } from './faces';
import { cutFont, type FontFacts, inspectFont, isPrivateUse, type MadeFont, packFont } from './font-file';
import { type FontNeeds, findFontNeeds } from './needs';
import { standInsFor } from './stand-ins';

type Descriptors = Record<string, string>;

interface Job {
  draft: Draft;
  needs: FontNeeds;
  faces: Face[];
  face: Face;
  drawn: DrawnText[];
}

interface Font {
  file: LocalFile;
  facts: FontFacts;
}

interface Plan {
  /** What changes in the face where it stands. */
  inPlace: Descriptors;
  /** The faces to declare after every sheet, as changes to that one. The last is tried first. */
  inFront: Descriptors[];
  isCut: boolean;
}

/** A cut that saves less is not worth the risk of fetching both. */
const LARGEST_CUT_SHARE = 0.85;
const SPACE = 0x20;
const AS_IT_WAS: Plan = { inPlace: {}, inFront: [{}], isCut: false };

const isLetter = (point: number) => /[\p{L}\p{M}]/u.test(String.fromCodePoint(point));
const sourceOf = ({ face, draft }: Job, { name }: MadeFont) =>
  [...face.installed, `url(${draft.publish(name)})format("woff2")`].join();

async function openFont({ draft, face: { url } }: Job): Promise<Font | undefined> {
  if (!url || /^data:/i.test(url)) return undefined;
  const local = resolveLocalUrl(url, '');
  const file = await draft.findLocal(url);
  const facts = file ? await inspectFont(file, draft.cache) : local ? 'the file is missing' : 'it is on another host';
  if (typeof facts !== 'string') return file && { file, facts };
  draft.skip({ step: 'fonts', subject: local?.path ?? url, reason: facts });
  return undefined;
}

/** The cut face, unless the page would need the whole font as well. */
async function cutFor(job: Job, { file, facts }: Font, lacking: number[]): Promise<Descriptors | undefined> {
  const { needs, face, faces, draft } = job;
  const has = (point: number) => covers(facts.glyphs, point);
  const own = pointsLedBy(face, faces, needs.points).filter(has);
  // Letters of other scripts join and reorder, which they cannot do from one face to the next.
  const isForeign = (point: number) => isLetter(point) && !needs.alphabet.includes(point);
  if (!facts.isIcons && (own.some(isForeign) || lacking.some(isLetter))) return undefined;

  // A browser takes a line's height from the face whose range has the space.
  const points = [...new Set([...own, ...pointsLedBy(face, faces, facts.isIcons ? [SPACE] : needs.alphabet)])];
  const kept = points.filter(has).sort((a, b) => a - b);
  const cut = kept.length ? await cutFont(file, kept, needs.features, draft.cache) : undefined;
  if (!cut || cut.size > file.size * LARGEST_CUT_SHARE) return undefined;
  if (job.drawn.length || facts.isIcons) draft.savings.note('fonts', file.path, file.size, cut.size);
  return { src: sourceOf(job, cut), 'unicode-range': writeRange(rangeOf(points)) };
}

/** Only for characters that the font has, so that none is left in a stand-in once the font has come. */
function standIns({ face, faces, needs, drawn }: Job, { facts }: Font): Descriptors[] {
  const points = pointsLedBy(face, faces, needs.alphabet).filter((point) => covers(facts.glyphs, point));
  const isAdjusted = face.block.declarations.some(({ property }) => /^size-adjust$|-override$/.test(property));
  if (isAdjusted || !points.includes(SPACE)) return [];
  const range = writeRange(rangeOf(points));
  return standInsFor(facts, drawn).map((standIn) => ({ ...standIn, 'unicode-range': range }));
}

async function planFor(job: Job): Promise<Plan | undefined> {
  const { face, faces, draft, drawn } = job;
  const font = await openFont(job);
  if (!font) return undefined;
  const { file, facts } = font;
  const inPlace: Descriptors = {};
  // An icon's character in another font is a box or a stray letter, which is worse than a gap.
  const hasIcons = facts.isIcons || facts.glyphs.some(([first, last]) => isPrivateUse(first) && last - first > 9);
  const hidesText = /^(auto|block)$/i.test(descriptorOf(face.block, 'font-display') ?? 'auto');
  if (hidesText && (facts.widths.length || !hasIcons)) inPlace['font-display'] = 'swap';

  const drawnPoints = pointsLedBy(face, faces, codePointsOf(drawn.map(({ text }) => text).join('')));
  const isVisible = (point: number) => !/[\s\p{Cc}\p{DI}]/u.test(String.fromCodePoint(point));
  const lacking = drawnPoints.filter((point) => isVisible(point) && !covers(facts.glyphs, point));
  const cut = await cutFor(job, font, lacking);
  // Or else the whole font would be fetched, only to find that it lacks them too.
  if (cut && lacking.length) inPlace['unicode-range'] = writeRange(rangeWithout(face.range, lacking));

  // Even one that is WOFF2 already: a browser asks for it again when the whole sheets come back, and shows the stand-in
  // meanwhile, unless it may be cached.
  const packed = cut || !drawn.length ? undefined : await packFont(file, draft.cache);
  if (packed && packed.size <= file.size) {
    inPlace.src = sourceOf(job, packed);
    draft.savings.note('fonts', file.path, file.size, packed.size);
  }
  return { inPlace, inFront: [...standIns(job, font), cut ?? {}], isCut: !!cut };
}

/** The faces of the families that the page may use, and whose order in the cascade is known. */
function facesToOptimize(draft: Draft, needs: FontNeeds): Face[] {
  const faces = readFaces(draft.sheets).filter(({ family }) => family && needs.namesFamily(family));
  // A font service's address names the families that its sheet declares.
  const unread = findAll(draft.document, 'link[rel~=stylesheet],link[as=style]')
    .map((link) => attribute(link, 'href') ?? '')
    .filter((url) => !resolveLocalUrl(url, draft.path))
    .map((url) => url.replace(/\+|%20/g, ' ').toLowerCase());
  const isServed = (family: string) => unread.some((url) => url.split(/[=|:&]|%7c/).includes(family));
  const fixed = new Set(faces.filter(({ isFixed, family }) => isFixed || isServed(family)).map(({ family }) => family));
  for (const family of fixed) {
    const reason = 'it is also declared under a condition, or in a sheet that stays as it was';
    draft.skip({ step: 'fonts', subject: `the font family ${family}`, reason });
  }
  return faces.filter(({ family }) => !fixed.has(family));
}

/** A `style` further down than the last linked sheet may declare faces too. */
async function declareLast(rules: string[], faces: Face[], draft: Draft) {
  const { element } = (faces.at(-1) as Face).sheet;
  const lastLink = draft.sheets.findLast((sheet) => sheet.element.tagName === 'link')?.element;
  if (lastLink && startOf(lastLink) >= startOf(element)) draft.lastRules.push(...rules);
  else if (rules.length)
    draft.document.edits.appendLeft(endOf(element), draft.inlineTag('style', await draft.localCss(rules.join(''))));
}

export async function optimizeFonts(draft: Draft): Promise<void> {
  const needs = findFontNeeds(draft);
  const faces = facesToOptimize(draft, needs);
  if (!faces.length) return;
  if (!draft.permits.style)
    return draft.skip({
      step: 'fonts',
      subject: draft.path,
      reason: 'its content security policy forbids inline styles',
    });

  const drawn = findDrawnText(draft, faces);
  const rewritten = new Map<Block, Declaration[]>();
  // Before any other step's, which would make a new block of it.
  draft.rewrites.unshift(async (block) => rewritten.get(block));
  // A face that is not cut goes in front too, where it stays loaded when the whole sheets come back. The later faces of
  // its font must then follow, or it would take their characters.
  const keysWithWholeFace = new Set<string>();
  const rules: string[] = [];
  for (const face of faces) {
    const isNeeded = pointsLedBy(face, faces, needs.points).length > 0;
    const plan = isNeeded && (await planFor({ draft, needs, faces, face, drawn: drawn.get(face.key) ?? [] }));
    if (!plan && !keysWithWholeFace.has(face.key)) continue;
    const { inPlace, inFront, isCut } = plan || AS_IT_WAS;
    if (!isCut) keysWithWholeFace.add(face.key);
    if (Object.keys(inPlace).length) rewritten.set(face.block, withDescriptors(face.block, inPlace));
    for (const changes of inFront)
      rules.push(`@font-face{${writeDeclarations(withDescriptors(face.block, { ...inPlace, ...changes }))}}`);
  }
  await declareLast(rules, faces, draft);
}
