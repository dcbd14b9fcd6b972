import { OWN_SCRIPT } from '../../../adapters/platform/late-scripts';
import { CONTENT, INNER_BAR, PAGE_DETAILS, SETS_PARAMETERS, SHEETS, WRAPPER } from '../../../adapters/platform/pages';
import { contentOf, contentStartOf, endOf, parseDocument, startOf } from '../../pages/html/document';
import { findFirst, matcherFor } from '../../pages/html/query';
import type { OpenedSite, TaskInput } from '../../site/site';

const isAround = matcherFor(`html,body,${WRAPPER}`);
const isRead = matcherFor(`:is(head>title,${INNER_BAR},${PAGE_DETAILS},${SHEETS}):not(noscript *,svg *)`);
const isPagesScript = matcherFor(`script:not(${OWN_SCRIPT})`);
const REGISTERS_WIDGETS = /\bcustomWidgets(Functions|Strings)\b/;

/** A page without its header, its footer and the scripts that a swap neither reads nor runs. */
export function cutForSwap(_: OpenedSite, { text: source }: Required<TaskInput>): string {
  const document = parseDocument(source);
  const content = findFirst(document, CONTENT);
  if (!content) return source;

  const parts = document.elements.map((element) => {
    const start = startOf(element);
    if (start > startOf(content) && start < endOf(content)) return '';
    const code = isPagesScript(element) ? contentOf(document, element) : '';
    const isKept = element === content || isRead(element) || SETS_PARAMETERS.test(code) || REGISTERS_WIDGETS.test(code);
    if (isKept) return source.slice(start, endOf(element));
    return isAround(element) ? source.slice(start, contentStartOf(element)) : '';
  });
  return `<!doctype html>${parts.join('')}`;
}
