// Style sheets as lists of rules. What is not changed is written back as it came, so a browser reads it as before.
import { type CssNode, fork, type List, parse } from 'css-tree';

export interface Declaration {
  /** In lower case, but for a custom property. */
  property: string;
  value: string;
  isImportant?: boolean;
  /** From a rewrite, such as `@media print`. The declaration goes into a rule of its own, right after its block. */
  condition?: string;
}

/** A style rule, or an `@font-face`. */
export interface Block {
  type: 'block';
  prelude: string;
  declarations: Declaration[];
  /** Between the braces. */
  body: string;
  /** It holds more than declarations: nested rules, or text that does not parse. So its body must stay. */
  isOpaque: boolean;
}

export type Rule =
  Block | { type: 'group'; prelude: string; rules: Rule[] } | { type: 'other'; text: string; keyframes?: string };

export interface Sheet {
  rules: Rule[];
  /** The line of the first thing that does not parse. */
  errorLine?: number;
}

const GROUPS = /^(media|supports|layer|container)$/i;
const OPTIONS = { positions: true, parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };

export const isFontFace = (block: Block) => block.prelude.toLowerCase() === '@font-face';

/** In text with no string, escape or comment, any run of white space is as good as one space. */
const squeeze = (text: string) => (/["'\\]|\/\*/.test(text) ? text : text.replace(/[ \t\r\n]+/g, ' ').trim());

function toBlock(prelude: string, body: string, children: List<CssNode>): Block {
  const declarations = children.toArray().flatMap((child) => {
    if (child.type !== 'Declaration' || child.value.type !== 'Raw') return [];
    const property = child.property.startsWith('--') ? child.property : child.property.toLowerCase();
    return { property, value: child.value.value.trim(), isImportant: !!child.important };
  });
  const isOpaque = declarations.length < children.size || declarations.some(({ value }) => /{|["'].*\n/.test(value));
  return { type: 'block', prelude, declarations, body: squeeze(body), isOpaque };
}

export function parseSheet(source: string): Sheet {
  const textOf = ({ loc }: CssNode) => source.slice(loc?.start.offset, loc?.end.offset);

  function toRules(node: CssNode): Rule[] {
    if (['Comment', 'CDO', 'CDC'].includes(node.type)) return [];
    const text = textOf(node);
    if ((node.type !== 'Rule' && node.type !== 'Atrule') || !node.block || !text.endsWith('}'))
      return /^@charset/i.test(text) ? [] : [{ type: 'other', text }];
    const block = textOf(node.block);
    const prelude = squeeze(text.slice(0, -block.length)).trim();
    if (node.type === 'Rule' || /^font-face$/i.test(node.name))
      return [toBlock(prelude, block.slice(1, -1), node.block.children)];
    if (GROUPS.test(node.name))
      return [{ type: 'group', prelude, rules: node.block.children.toArray().flatMap(toRules) }];
    return [{ type: 'other', text: squeeze(text), keyframes: /^@[\w-]*keyframes\s+([\w-]+)$/i.exec(prelude)?.[1] }];
  }

  let errorLine: number | undefined;
  const tree = parse(source, { ...OPTIONS, onParseError: ({ line }) => (errorLine ??= line) });
  return { rules: tree.type === 'StyleSheet' ? tree.children.toArray().flatMap(toRules) : [], errorLine };
}

// A parser clears a buffer as long as the longest text that it has read, each time, so short texts get their own.
const forAttributes = fork({});

/** A `style` attribute, as a block with no prelude. */
export function parseStyleAttribute(value: string): Block {
  const tree = forAttributes.parse(value, { ...OPTIONS, context: 'declarationList' });
  if (tree.type !== 'DeclarationList') throw new Error('A style attribute is a list of declarations');
  return toBlock('', value, tree.children);
}

export const writeDeclarations = (declarations: Declaration[]) =>
  declarations
    .map(({ property, value, isImportant }) => `${property}:${value}${isImportant ? '!important' : ''}`)
    .join(';');

export function writeRules(rules: Rule[]): string {
  const write = (rule: Rule) =>
    rule.type === 'other'
      ? rule.text
      : `${rule.prelude}{${rule.type === 'group' ? writeRules(rule.rules) : rule.body}}`;
  return rules.map(write).join('');
}

/** Every block in cascade order, with the preludes of the groups that it lies in. */
export function* blocksOf(rules: Rule[], conditions: string[] = []): Generator<[Block, conditions: string[]]> {
  for (const rule of rules) {
    if (rule.type === 'block') yield [rule, conditions];
    else if (rule.type === 'group') yield* blocksOf(rule.rules, [...conditions, rule.prelude]);
  }
}
