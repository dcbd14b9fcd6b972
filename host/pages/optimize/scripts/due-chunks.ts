// The chunks that every visit to a page asks for with no input. Whether any other is due depends on the window.
import type { WidgetEntry } from '../../../../core/types';
import { widgets } from '../../../../generated/catalog';
import { attribute, type Element, findAll } from '../../html/query';
import type { Draft } from '../draft';
import type { Layout } from '../pictures/rough-layout';
import { startsInView } from '../pictures/screens';
import { slidesOf } from '../pictures/slideshows';
import type { PageScript } from './page-scripts';

/** Pages call these as they load. */
const SERVICES_BY_GLOBAL = { setSmartSiteCookiesInternal: 'visits', insiteScripts: 'rules' };

function findAnchorLinks({ document }: Draft): Element[] {
  const names = findAll(document, '[id],a[name]').flatMap(
    (each) => attribute(each, 'id') ?? attribute(each, 'name') ?? [],
  );
  const hashes = new Set(names.flatMap((name) => [name, encodeURI(name)]));
  const links = findAll(document, 'a[href*="#"]:not(#dmBackToTop)');
  return links.filter((link) => hashes.has(`${attribute(link, 'href')?.split('#')[1]}`));
}

const findSlideshows = (draft: Draft) =>
  findAll(draft.document, '[data-gallery-bg]').filter((row) => slidesOf(row, draft).length);

/** What a widget asks for once it has read the page, if the first screen has one of these elements. */
const SEQUELS = [
  { widget: 'layout', name: 'anchors', find: findAnchorLinks },
  { widget: 'background-slideshow', name: 'slideshow', find: findSlideshows },
];

export function chunksDueOn(draft: Draft, scripts: PageScript[], layouts: Layout[]): string[] {
  const isEnabled = ({ name }: { name: string }) => !draft.settings.disabledWidgets?.includes(name);
  const isOnFirstScreen = (elements: Element[]) =>
    layouts.length > 0 && layouts.every((layout) => elements.some((element) => startsInView(layout, element)));
  const startsAtOnce = ({ when, selector }: WidgetEntry) => {
    const elements = findAll(draft.document, selector);
    if (when === 'visible') return isOnFirstScreen(elements);
    return (when === 'ready' || when === 'idle') && elements.length > 0;
  };

  const due = widgets.filter((widget) => !widget.isReact && isEnabled(widget) && startsAtOnce(widget));
  const sequels = SEQUELS.filter(
    ({ widget, find }) => due.some(({ name }) => name === widget) && isOnFirstScreen(find(draft)),
  );
  const statements = scripts.flatMap((script) => script.statements ?? []);
  const called = Object.entries(SERVICES_BY_GLOBAL).flatMap(([global, name]) =>
    statements.some(({ names }) => names.has(global)) ? { name } : [],
  );
  const names = [...due, ...sequels, ...called].filter(isEnabled).map(({ name }) => name);
  return [...new Set([...names, ...due.flatMap(({ needs = [] }) => needs)])].sort();
}
