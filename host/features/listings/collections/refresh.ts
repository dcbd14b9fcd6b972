import { type Context, Hono } from 'hono';
import {
  EXTENSION_REFRESH_PATH,
  NO_CHANGE,
  ROW_TEMPLATE_ATTRIBUTE,
  toQuery,
  WIDGET_REFRESH_PATH,
} from '../../../../adapters/platform/refresh';
import { renderRows } from '../../../../adapters/platform/row-template';
import { createCache } from '../../../../core/helpers/cache';
import { readBody } from '../../../server/body';
import { Refusal } from '../../../server/refusal';
import { checked } from '../../../server/validation';
import type { SiteFile } from '../../../site/files';
import { readText, revisionOf } from '../../../site/files';
import { findPage } from '../../../site/pages';
import type { OpenedSite } from '../../../site/site';
import { refreshSchema } from './schemas';
import type { CollectionStore } from './store';
import { holdBackInRows, readTemplate, type WidgetTemplate } from './template';

const TEMPLATES_KEPT = 100;
const LARGEST_BODY_BYTES = 100_000;

async function findTemplate(site: OpenedSite, file: SiteFile, elementId: string) {
  const source = await readText(file);
  const mayHoldIt = source.includes(ROW_TEMPLATE_ATTRIBUTE) && source.includes(elementId);
  return mayHoldIt ? site.offload(readTemplate, { file, elementId }) : undefined;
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
        page && (await templates.get(`${revisionOf(page)} ${elementId}`, () => findTemplate(site, page, elementId)));
      if (!template) continue;
      const collection = await store.find(template.collection, site.layout && page.path.split('/')[1]);
      if (!collection) throw new Refusal(404, `There is no collection ${template.collection}`);
      const { values, page: paging } = await collection.query(toQuery(dataQuery, template.pageSize), template.row);
      const [start, middle, end] = template.frame;
      const text = `${start}${paging.totalItems}${middle}${renderRows(template.row, values)}${end}`;
      const isHeldBack = site.config.consent === 'opt-in';
      return context.html(isHeldBack ? await site.offload(holdBackInRows, { file: page, text }) : text);
    }
    return context.text(NO_CHANGE);
  }

  return new Hono().on('POST', [WIDGET_REFRESH_PATH, EXTENSION_REFRESH_PATH], refresh);
}
