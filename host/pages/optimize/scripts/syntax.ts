// What the optimiser reads from a script's syntax tree. Nothing is ever run.
import { type AnyNode, type MemberExpression, type Node, type Program, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { analyze } from 'eslint-scope';

/** A read of a global, such as `$.DM.events.on` or `window.dmAPI`. */
export interface GlobalUse {
  /** The global's name, and then those of the members that are read from it. */
  path: string[];
  /** The global itself, with its `window.`. */
  root: Node;
  /** From the program down to the end of the path. */
  ancestors: AnyNode[];
}

export interface Statement extends Pick<Node, 'start' | 'end'> {
  uses: GlobalUse[];
  /** The globals and the properties that it names. Spacing, comments and local names, which minifiers change, play no part. */
  names: Set<string>;
  strings: string[];
  hasFunction: boolean;
}

const WINDOW = /^(window|self|globalThis)$/;
/** Whatever has one of these is the window under another name. */
const UNMISTAKABLE = /^(dmAPI|porchlight|jQuery)$/;

export function memberNameOf(node: AnyNode | undefined): string | undefined {
  if (node?.type !== 'MemberExpression') return undefined;
  const { property, computed } = node;
  if (property.type === 'Literal') return `${property.value}`;
  return property.type === 'Identifier' && !computed ? property.name : undefined;
}

function readUse(name: string, ancestors: AnyNode[]): GlobalUse {
  const path = [name];
  let depth = ancestors.length - 1;
  let root = ancestors[depth] as Node;
  for (; ; depth--) {
    const parent = ancestors[depth - 1];
    const member = parent?.type === 'MemberExpression' && parent.object === ancestors[depth] && memberNameOf(parent);
    if (!member) return { path, root, ancestors: ancestors.slice(0, depth + 1) };
    if (path.length === 1 && WINDOW.test(path[0] as string)) {
      path.pop();
      root = parent;
    }
    path.push(member);
  }
}

function globalsIn(program: Program, sourceType: Program['sourceType']): Set<unknown> {
  const { scopes } = analyze(program as never, { ecmaVersion: 2024, sourceType, ignoreEval: true });
  const references = scopes.flatMap((scope) => scope.references);
  return new Set(
    references.filter(({ resolved }) => !resolved || resolved.scope.type === 'global').map((each) => each.identifier),
  );
}

/** Its top-level statements, or nothing if it does not parse. */
export function readStatements(code: string, sourceType: Program['sourceType'] = 'script'): Statement[] | undefined {
  let program: Program;
  try {
    program = parse(code, { ecmaVersion: 'latest', sourceType, ranges: true });
  } catch {
    return undefined;
  }
  const globals = globalsIn(program, sourceType);

  return program.body.map((top) => {
    const statement: Statement = { ...top, uses: [], names: new Set(), strings: [], hasFunction: false };
    fullAncestor(top, (node, _, ancestors) => {
      const member = memberNameOf(node as AnyNode);
      const { type, name, value } = node as Node & { name?: string; value?: unknown };
      if (member) statement.names.add(member);
      if (typeof value === 'string') statement.strings.push(value);
      if (type.includes('Function')) statement.hasFunction = true;
      if (UNMISTAKABLE.test(member ?? '') && !globals.has((node as MemberExpression).object))
        statement.uses.push(readUse(member as string, [program, ...ancestors] as AnyNode[]));
      if (!name || !globals.has(node)) return;
      statement.names.add(name);
      statement.uses.push(readUse(name, [program, ...ancestors] as AnyNode[]));
    });
    return statement;
  });
}
