import { NETLIFY_NAME_FIELD } from '../../../adapters/platform/forms';
import { createCache } from '../../../core/helpers/cache';
import { passOver } from '../../errors';
import { parseDocument, type SourceDocument } from '../../pages/html/document';
import { attribute, type Element, findAll, findFirst, matcherFor, textOf } from '../../pages/html/query';
import { findOwnForms, isAdoptedPath, isSamePath, type OwnForm } from '../../pages/own-forms';
import { isPage, readText, revisionOf, type SiteFile } from '../../site/files';
import { keepBriefly } from '../../site/keep-briefly';
import type { OpenedSite, TaskInput } from '../../site/site';

export interface AdoptedField {
  name: string;
  label: string;
  type: string;
  /** No visitor is meant to fill it in. */
  isDecoy: boolean;
}

/** What the site's pages say of a form that posts to this host. A request's own word would not do. */
export interface AdoptedForm extends Omit<OwnForm, 'element'> {
  title: string;
  /** Hidden fields are not among them. */
  fields: AdoptedField[];
  /** The field that Netlify refuses a post for filling in. */
  honeypot?: string;
  /** The runtime sends it, and with a captcha. */
  hasCaptcha: boolean;
}

const PAGES_KEPT = 5000;
const MAY_HOLD_ONE = /<form\b[^>]*(netlify|\baction\s*=\s*["']?[^"'\s>])/i;
const CONTROLS = ':is(input:not([type=hidden],[type=submit],[type=button],[type=image]),textarea,select)[name]';
const TYPES_BY_TAG: Record<string, string | undefined> = { textarea: 'message', select: 'dropdown' };
const asksForCaptcha = matcherFor('.dmform[captcha=true] form');
const isTakenIn = ({ netlifyName, isAdopted }: AdoptedForm) => !!netlifyName || isAdopted;

/** The words around a control, less those of its own options or text. */
const wordsOf = (label: Element) =>
  textOf({ ...label, childNodes: label.childNodes.filter((node) => !TYPES_BY_TAG[node.nodeName]) });

function labelOf(control: Element, form: Element): string | undefined {
  const holds = (element: Element) => findAll(element, CONTROLS).includes(control);
  const names = [attribute(control, 'id'), attribute(control, 'name')].filter(Boolean);
  const caption = findAll(form, '.dmforminput')
    .find(holds)
    ?.childNodes.find((node) => node.nodeName === 'label');
  // The label of a box names one choice, and not the question.
  const labels = /^(checkbox|radio)$/.test(attribute(control, 'type') ?? '') ? [] : findAll(form, 'label');
  const label =
    (caption as Element | undefined) ?? labels.find((one) => names.includes(attribute(one, 'for')) || holds(one));
  return label && wordsOf(label);
}

function describe({ element, ...form }: OwnForm, document: SourceDocument): AdoptedForm {
  const honeypot = attribute(element, 'netlify-honeypot') ?? attribute(element, 'data-netlify-honeypot');
  const root = findAll(document, '.dmform').find((one) => findFirst(one, 'form') === element);
  const fields = findAll(element, CONTROLS).map((control) => {
    const name = attribute(control, 'name') as string;
    return {
      name,
      label: labelOf(control, element) || name,
      type: TYPES_BY_TAG[control.tagName] ?? attribute(control, 'type')?.toLowerCase() ?? 'text',
      isDecoy: name === honeypot || attribute(control, 'tabindex') === '-1',
    };
  });
  const title = textOf(findFirst(root, 'h3')) || form.netlifyName || attribute(element, 'name') || '';
  // A copy, because a slice of a page's text would keep the whole page in memory.
  return structuredClone({ ...form, title, fields, honeypot, hasCaptcha: !form.isAdopted && asksForCaptcha(element) });
}

export async function readAdoptedForms(site: OpenedSite, { file }: TaskInput): Promise<AdoptedForm[]> {
  const document = parseDocument(await readText(file));
  return findOwnForms(document, file, site).map((form) => describe(form, document));
}

export function createAdoptedForms(site: OpenedSite) {
  const byPage = createCache<AdoptedForm[]>(PAGES_KEPT);

  async function readPage(file: SiteFile): Promise<AdoptedForm[]> {
    // A page that cannot be read is not served either, so no post comes from it.
    const source = await readText(file).catch(() => '');
    return MAY_HOLD_ONE.test(source) ? site.offload(readAdoptedForms, { file }) : [];
  }

  const all = keepBriefly(async () => {
    const forms: AdoptedForm[] = [];
    for await (const file of site.files.walk()) {
      if (await isPage(file))
        forms.push(...(await byPage.get(revisionOf(file), () => readPage(file)).catch(passOver([]))));
    }
    return forms;
  });

  return {
    hasAny: async () => (await all()).some(isTakenIn),

    /** A form of the site's that posts to `path`, where nothing takes it in. */
    findStray: async (path: string) =>
      (await all()).find((form) => !isTakenIn(form) && form.path && isSamePath(form.path, path)),

    /** The form that a post is from. Several may share a path or a name, and then the fields tell them apart. */
    async find(path: string, payload: URLSearchParams): Promise<AdoptedForm | undefined> {
      const name = payload.get(NETLIFY_NAME_FIELD);
      const isAdopted = isAdoptedPath(site, path);
      if (!name && !isAdopted) return undefined;
      const fit = ({ fields }: AdoptedForm) =>
        fields.reduce((sum, field) => sum + (payload.has(field.name) ? 1 : -0.5), 0);
      const candidates = (await all()).filter((form) =>
        isAdopted ? form.path && isSamePath(form.path, path) : form.netlifyName === name,
      );
      const [best] = candidates.sort((a, b) => fit(b) - fit(a));
      // A script may post to an adopted path from a form that no page holds.
      return best ?? (isAdopted ? { path, isAdopted, title: '', fields: [], hasCaptcha: false } : undefined);
    },
  };
}
