import { type PageContent, readPageContent, releaseParsedPage } from '../../../adapters/page/page-content';
import { OWN_SCRIPT } from '../../../adapters/platform/late-scripts';
import {
  CONTENT,
  INNER_BAR,
  PAGE_DETAILS,
  type PageFields,
  SETS_PARAMETERS,
  SHEETS,
  WRAPPER,
} from '../../../adapters/platform/pages';
import { all } from '../../../core/helpers/dom';
import type { Reply } from '../../../core/types';
import { describeSheet, type Sheet } from './styles';

/** A page as a swap needs it, whether it came as JSON or as HTML. */
export interface FetchedPage {
  content: PageContent;
  /** To take the place of the content that is shown. Absent if this page needs a full load. */
  html?: string;
  redirect?: string;
  title?: string;
  /** Tags for the head. A platform's reply has none. */
  details?: Element[];
  innerBar?: string;
  sheets: Sheet[];
  wrapperClasses: string[];
  parameters: Record<string, unknown>;
}

const PAGE_PARAMETERS = ['InitialPageAlias', 'InitialPageUuid', 'InitialPostAlias', 'InitialDynamicItem', 'pageType'];
/** An export may have these tags inside a widget. Running them again would undo the page's start-up. */
const START_UP_SCRIPT = /(\/jquery(-migrate)?[-.\d]*(\.min)?|\/porchlight|\/Scripts\/(desktop|tablet|mobile))\.js/;

/** Pages with the same value share their header and footer. */
function shellOf(page: Document): string {
  const device = /dm(Desktop|Tablet|Mobile)Body/.exec(page.body.className)?.[0];
  return [page.documentElement.lang, device, page.querySelector(WRAPPER)?.getAttribute('dmtemplateid')].join();
}

/** The script is read, never run. */
function readParameters(page: Document, isHome: boolean) {
  const code =
    all(`script:not(${OWN_SCRIPT})`, page).find(({ innerHTML }) => SETS_PARAMETERS.test(innerHTML))?.innerHTML ?? '';
  const read = (name: string) => new RegExp(`\\b${name}"?\\s*:\\s*["']([^"']*)`).exec(code)?.[1];
  const values = Object.fromEntries(PAGE_PARAMETERS.map((name) => [name, read(name)]));
  const templateAlias = /u_dmStyle_template_(\S+)/.exec(page.querySelector(CONTENT)?.className ?? '')?.[1];
  return {
    ...values,
    InitialPageAlias: page.body.dataset.pageAlias || values.InitialPageAlias || templateAlias,
    IsCurrentHomePage: isHome,
    DynamicPageInfo: {
      isDynamicPage: /isDynamicPage"?\s*:\s*true/.test(code),
      base64JsonRowData: read('base64JsonRowData'),
    },
  };
}

function fromHtml({ text, url }: Reply, content: PageContent): FetchedPage {
  // `content` has lost its sheets, and lists only those that the shown page lacks.
  const page = new DOMParser().parseFromString(text, 'text/html');
  releaseParsedPage(page);
  const main = content.document.querySelector(CONTENT);
  const wrapperClasses = [...(page.querySelector(WRAPPER)?.classList ?? [])];
  for (const script of all<HTMLScriptElement>('script', content.document)) {
    if (script.matches(OWN_SCRIPT) || START_UP_SCRIPT.test(script.src)) script.remove();
  }
  return {
    content,
    html: shellOf(page) === shellOf(document) ? main?.outerHTML : undefined,
    title: page.title,
    innerBar: content.document.querySelector(INNER_BAR)?.outerHTML,
    details: all(PAGE_DETAILS, content.document),
    sheets: all(SHEETS, page)
      .filter((sheet) => !sheet.matches(`noscript *,svg *,${CONTENT} style`))
      .map((sheet) => describeSheet(sheet, url)),
    wrapperClasses,
    parameters: readParameters(page, wrapperClasses.includes('dm-layout-home')),
  };
}

function fromJson({ url }: Reply, content: PageContent): FetchedPage {
  const { url_redirect, cssLink, isHomePage, title, alias, parameters }: PageFields = content.fields;
  const { body } = content.document;
  let main = body.querySelector(CONTENT);
  if (!main && body.innerHTML.trim()) {
    main = document.querySelector(CONTENT)?.cloneNode() as Element;
    // Moved to the inert document first, so that its pictures do not load yet.
    content.document.adoptNode(main).append(...body.childNodes);
  }
  const urlAlias = isHomePage
    ? 'home'
    : decodeURIComponent(new URL(url).pathname.replace(/^\/(site\/[^/]+\/)?|\/$/g, ''));
  return {
    content,
    html: main?.outerHTML,
    redirect: url_redirect,
    title,
    sheets: [...(cssLink ? [{ href: new URL(cssLink, url).href }] : []), ...content.styles],
    wrapperClasses: [isHomePage ? 'dm-layout-home' : 'dm-layout-sec'],
    parameters: { InitialPageAlias: alias || urlAlias, IsCurrentHomePage: !!isHomePage, ...parameters },
  };
}

export function readPage(reply: Reply): FetchedPage {
  const content = readPageContent(reply);
  const page = (Object.keys(content.fields).length ? fromJson : fromHtml)(reply, content);
  releaseParsedPage(content.document);
  return page;
}
