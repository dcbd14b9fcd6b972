import { randomUUID } from 'node:crypto';
import { type Context, Hono } from 'hono';
import { defaultTreeAdapter, parse, serialize, serializeOuter } from 'parse5';
import { boundCollection } from '../../../../adapters/platform/collections';
import {
  EXTENSION_REFRESH_PATH,
  NO_CHANGE,
  PAGE_SIZE_ATTRIBUTE,
  ROW_TEMPLATE_ATTRIBUTE,
  TOTAL_ATTRIBUTE,
  toQuery,
  WIDGET_REFRESH_PATH,
} from '../../../../adapters/platform/refresh';
import { renderRows } from '../../../../adapters/platform/row-template';
import { toNumber } from '../../../../core/helpers/attributes';
import { createCache } from '../../../../core/helpers/cache';
import { browserSettings } from '../../../config/schema';
import { attribute } from '../../../pages/html/document';
import { findFirst } from '../../../pages/html/tree';
import { holdBackThirdParties } from '../../../pages/upgrade/hold-back';
import { readText, revisionOf } from '../../../pages/upgrade/upgrader';
import { Refusal } from '../../../server/refusal';
import { checked, smallBody } from '../../../server/validation';
import type { SiteFile } from '../../../site/files';
import { findPage } from '../../../site/pages';
import type { Site } from '../../../site/site';
import { refreshSchema } from './schemas';
import type { CollectionStore } from './store';

const TEMPLATES_KEPT = 100;

interface WidgetTemplate {
  collection: string;
  pageSize: number | undefined;
  row: string;
  /** The whole widget around rows that are already drawn. */
  wrap(rows: string, total: number): string;
}

async function readTemplate(page: SiteFile, elementId: string): Promise<WidgetTemplate | undefined> {
  const source = await readText(page);
  if (!source.includes(ROW_TEMPLATE_ATTRIBUTE) || !source.includes(elementId)) return undefined;
  const widget = findFirst(parse(source), (element) => attribute(element, 'id') === elementId);
  const template = findFirst(
    widget,
    (element) => element.tagName === 'template' && attribute(element, ROW_TEMPLATE_ATTRIBUTE) !== undefined,
  );
  const collection = widget && boundCollection((name) => attribute(widget, name));
  if (!widget || !template?.parentNode || !collection) return undefined;

  // The widget is serialised once, with a marker where the total goes and another where the rows go.
  const marker = randomUUID();
  widget.attrs = [
    ...widget.attrs.filter(({ name }) => name !== TOTAL_ATTRIBUTE),
    { name: TOTAL_ATTRIBUTE, value: marker },
  ];
  template.parentNode.childNodes = [template];
  defaultTreeAdapter.insertText(template.parentNode, marker);
  const [start, middle, end] = serializeOuter(widget).split(marker);
  return {
    collection,
    pageSize: toNumber(attribute(widget, PAGE_SIZE_ATTRIBUTE)) || undefined,
    row: serialize(template),
    wrap: (rows, total) => `${start}${total}${middle}${rows}${end}`,
  };
}

export function refreshRoutes(site: Site, store: CollectionStore): Hono {
  const templates = createCache<WidgetTemplate | undefined>(TEMPLATES_KEPT);

  async function refresh(context: Context) {
    const form = Object.fromEntries(new URLSearchParams(await context.req.text()));
    const { pageAlias, elementId, dm_device: device, dataQuery } = checked(refreshSchema, form);

    // An alias does not tell the language, and in a saved copy it need not be the file's name.
    for (const address of [context.req.header('referer'), `/${encodeURI(pageAlias)}`, pageAlias === 'home' && '/']) {
      const page = address && (await findPage(site, address, device));
      const template =
        page && (await templates.get(`${revisionOf(page)} ${elementId}`, () => readTemplate(page, elementId)));
      if (!template) continue;
      const collection = await store.find(template.collection, site.layout && page.path.split('/')[1]);
      if (!collection) throw new Refusal(404, `There is no collection ${template.collection}`);
      const { values, page: paging } = await collection.query(toQuery(dataQuery, template.pageSize));
      const markup = template.wrap(renderRows(template.row, values), paging.totalItems);
      return context.html(holdBackThirdParties(markup, browserSettings(site.config)));
    }
    return context.text(NO_CHANGE);
  }

  return new Hono().on('POST', [WIDGET_REFRESH_PATH, EXTENSION_REFRESH_PATH], smallBody, refresh);
}
