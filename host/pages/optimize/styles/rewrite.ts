import type { Element } from '../../html/query';
import { type Block, type Rule, writeDeclarations } from '../css/sheet';
import type { Rewrite } from '../draft';

/** The same block if nothing changes it. */
export async function rewriteBlock(original: Block, rewrites: Rewrite[], element?: Element): Promise<Block> {
  let block = original;
  for (const rewrite of original.isOpaque ? [] : rewrites) {
    const declarations = await rewrite(block, element);
    if (declarations) block = { ...block, declarations, body: writeDeclarations(declarations) };
  }
  return block;
}

function splitByCondition(block: Block): Rule[] {
  const partFor = (condition?: string) => {
    const declarations = block.declarations.filter((each) => each.condition === condition);
    return { ...block, declarations, body: writeDeclarations(declarations) };
  };
  const conditions = [...new Set(block.declarations.flatMap(({ condition }) => condition ?? []))];
  const groups = conditions.map((prelude): Rule => ({ type: 'group', prelude, rules: [partFor(prelude)] }));
  return groups.length ? [partFor(), ...groups] : [block];
}

/** The same list if nothing changes it. Parsed sheets are shared between pages, so they are never changed in place. */
export async function rewriteRules(rules: Rule[], rewrites: Rewrite[]): Promise<Rule[]> {
  const rewritten: Rule[] = [];
  for (const rule of rules) {
    if (rule.type === 'group') {
      const inner = await rewriteRules(rule.rules, rewrites);
      rewritten.push(inner === rule.rules ? rule : { ...rule, rules: inner });
    } else rewritten.push(...(rule.type === 'block' ? splitByCondition(await rewriteBlock(rule, rewrites)) : [rule]));
  }
  return rewritten.every((rule, index) => rule === rules[index]) ? rules : rewritten;
}
