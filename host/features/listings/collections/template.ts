// The part of a refresh that parses markup.
import { randomUUID } from 'node:crypto';
import { defaultTreeAdapter, parse, serialize, serializeOuter } from 'parse5';
import { boundCollection } from '../../../../adapters/platform/collections';
import { PAGE_SIZE_ATTRIBUTE, ROW_TEMPLATE_ATTRIBUTE, TOTAL_ATTRIBUTE } from '../../../../adapters/platform/refresh';
import { toNumber } from '../../../../core/helpers/attributes';
import { browserSettings } from '../../../config/schema';
import { attribute, findAll, findFirst } from '../../../pages/html/query';
import { holdBackThirdParties } from '../../../pages/upgrade/hold-back';
import { readText } from '../../../site/files';
import type { OpenedSite, TaskInput } from '../../../site/site';

export interface WidgetTemplate {
  collection: string;
  pageSize: number | undefined;
  row: string;
  /** The rest of the widget: what comes before the total, between that and the rows, and after them. */
  frame: string[];
}

export async function readTemplate(
  _: OpenedSite,
  { file, elementId }: TaskInput & { elementId: string },
): Promise<WidgetTemplate | undefined> {
  const source = await readText(file);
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
  return {
    collection,
    pageSize: toNumber(attribute(widget, PAGE_SIZE_ATTRIBUTE)) || undefined,
    row: serialize(template),
    frame: serializeOuter(widget).split(marker),
  };
}

export const holdBackInRows = ({ config }: OpenedSite, { text }: Required<TaskInput>) =>
  holdBackThirdParties(text, browserSettings(config));
