// When a use of a global can happen, told from the functions around it.
import type { AnyNode } from 'acorn';
import { type GlobalUse, memberNameOf } from './syntax';

/** The earliest first: while the page is parsed, once it is, on a visitor's input, and when a custom widget starts. */
const TIMINGS = ['parsing', 'ready', 'input', 'widget'] as const;
export type Timing = (typeof TIMINGS)[number];

export const earliestOf = (timings: Timing[]): Timing | undefined => TIMINGS.find((each) => timings.includes(each));

const TAKES_CALLBACK_FOR_READY =
  /^(\$|jQuery|ready|runOnReady|runBeforeAjaxNavigation|waitForDeferred|subscribeEvent)$/;
const ADDS_LISTENER = /^(addEventListener|on|one|bind)$/;
const INPUT = /^(click|dblclick|submit|change|input|focus|blur|key|mouse|pointer|touch)/;

export const timingOfEvent = (type: string): Timing => (INPUT.test(type) ? 'input' : 'ready');
const nameOf = (node: AnyNode) => (node.type === 'Identifier' ? node.name : (memberNameOf(node) ?? ''));

/** When a function that stands in `parent` is called, if that place says so. */
function timingAt(parent: AnyNode | undefined): Timing | undefined {
  if (parent?.type === 'AssignmentExpression' && parent.left.type === 'MemberExpression') {
    if (nameOf(parent.left.object) === 'customWidgetsFunctions') return 'widget';
    const event = /^on([a-z]+)$/.exec(nameOf(parent.left))?.[1];
    return event ? timingOfEvent(event) : undefined;
  }
  if (parent?.type !== 'CallExpression') return undefined;
  const [first] = parent.arguments;
  if (ADDS_LISTENER.test(nameOf(parent.callee)) && first?.type === 'Literal') return timingOfEvent(`${first.value}`);
  return TAKES_CALLBACK_FOR_READY.test(nameOf(parent.callee)) ? 'ready' : undefined;
}

/** Gives the timing of a use in a script that runs at `start`. `callersOf` has the timings of a global function's uses. */
export function timingOf({ ancestors }: GlobalUse, start: Timing, callersOf: (name: string) => Timing[]): Timing {
  const places = ancestors.map(
    (node, depth) => node.type.endsWith('FunctionExpression') && timingAt(ancestors[depth - 1]),
  );
  const [, top] = ancestors;
  // A function that no script names is there for an attribute of markup that comes later.
  const declared = top?.type === 'FunctionDeclaration' && (earliestOf(callersOf(top.id?.name ?? '')) ?? 'input');
  return TIMINGS.findLast((timing) => [start, declared, ...places].includes(timing)) as Timing;
}
