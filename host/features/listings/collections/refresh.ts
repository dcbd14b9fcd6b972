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
import { attribute, findAll, findFirst } from '../../../pages/html/query';
import { holdBackThirdParties } from '../../../pages/upgrade/hold-back';
import { readBody } from '../../../server/body';
import { Refusal } from '../../../server/refusal';
import { checked } from '../../../server/validation';
import type { SiteFile } from '../../../site/files';
import { readText, revisionOf } from '../../../site/files';
import { findPage } from '../../../site/pages';
import type { OpenedSite } from '../../../site/site';
import { refreshSchema } from './schemas';
import type { CollectionStore } from './store';

const TEMPLATES_KEPT = 100;
const LARGEST_BODY_BYTES = 100_000;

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
  const widget = findAll(parse(source), '[id]').find((element) => attribute(element, 'id') === elementId);
  const template = findFirst(widget, `template[${ROW_TEMPLATE_ATTRIBUTE}]`);
  const collection = boundCollection((name) => attribute(widget, name));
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

export function refreshRoutes(site: OpenedSite, store: CollectionStore): Hono {
  const templates = createCache<WidgetTemplate | undefined>(TEMPLATES_KEPT);

  async function refresh(context: Context) {
    const form = Object.fromEntries(new URLSearchParams(await readBody(context, LARGEST_BODY_BYTES)));
    const { pageAlias, elementId, dm_device: device, dataQuery } = checked(refreshSchema, form);

    // An alias does not tell the language, and in a saved copy it need not be the file's name.
    for (const address of [context.req.header('referer'), `/${encodeURI(pageAlias)}`, pageAlias === 'home' && '/']) {
      const page = address && (await findPage(site, address, device));
      const template =
        page && (await templates.get(`${revisionOf(page)} ${elementId}`, () => readTemplate(page, elementId)));
      if (!template) continue;
      const collection = await store.find(template.collection, site.layout && page.path.split('/')[1]);
      if (!collection) throw new Refusal(404, `There is no collection ${template.collection}`);
      const { values, page: paging } = await collection.query(toQuery(dataQuery, template.pageSize), template.row);
      const markup = template.wrap(renderRows(template.row, values), paging.totalItems);
      return context.html(holdBackThirdParties(markup, browserSettings(site.config)));
    }
    return context.text(NO_CHANGE);
  }

  return new Hono().on('POST', [WIDGET_REFRESH_PATH, EXTENSION_REFRESH_PATH], refresh);
}
