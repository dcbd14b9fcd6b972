import { publishedPage, toBase64Json } from '../support/pages';

export const customWidget = (id, { attributes = '', config = {}, content = id } = {}) =>
  `<div class="dmCustomWidget" id="${id}-1" data-widget-id="${id}" data-widget-version="7"
    data-widget-config="${toBase64Json(config)}" ${attributes}>${content}</div>`;

/** `code` holds the body of each widget's function, by widget id. */
export function pageWithCode(code, options) {
  const registrations = Object.entries(code).map(
    ([id, body]) => `customWidgetsFunctions['${id}~7'] = function (element, data, api) { ${body} };`,
  );
  const head = `<script>window.record = []; window.customWidgetsFunctions = {}; ${registrations.join('\n')}</script>`;
  return publishedPage({ ...options, head: head + (options?.head ?? '') });
}
