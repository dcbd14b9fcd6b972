/** Strings, escapes, brackets, commas and the start of a pseudo-element. */
const LANDMARKS = /"(?:\\.|[^"\\])*"|\\.|[(),]|::|$/g;

/** Narrows each selector in a list, as a browser serialises it, without changing its specificity. */
export function confineSelectors(selectors: string, within: string): string {
  let depth = 0;
  let isConfined = false;
  return selectors.replace(LANDMARKS, (mark) => {
    if (mark === '(') depth++;
    if (mark === ')') depth--;
    if (depth || !['', ',', '::'].includes(mark)) return mark;
    const condition = isConfined ? '' : `:where(${within},${within} *)`;
    isConfined = mark === '::';
    return condition + mark;
  });
}

/** Keeps a sheet that was written for a whole page from restyling anything outside `within`. */
export function confineRules(rules: CSSRuleList, within: string): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) rule.selectorText = confineSelectors(rule.selectorText, within);
    else if (rule instanceof CSSGroupingRule) confineRules(rule.cssRules, within);
  }
}
