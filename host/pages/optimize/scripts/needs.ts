// Which of a page's scripts need jQuery or the runtime, and how soon.
import { EARLY_CALLS } from '../../../../adapters/platform/early-calls';
import { EXTENSIONS } from '../../../../adapters/platform/late-scripts';
import { startOf } from '../../html/document';
import { attribute } from '../../html/query';
import type { PageScript } from './page-scripts';
import { isSelfSufficient } from './self-sufficient';
import { type GlobalUse, memberNameOf, type Statement } from './syntax';
import { earliestOf, type Timing, timingOf } from './timing';

export interface Need {
  script: PageScript;
  /** `unknown` is for a script that cannot be read. */
  timing: Timing | 'unknown';
}

const JQUERY = /^(\$|j[Qq]uery)$/;
const EXTENSION = /^(DM|setCookie|getCookie|layoutManager|layoutDevice)$/;
const RUNTIME = /^(dmAPI|porchlight|insiteScripts|SSRRuntime|runtime|isMobileDevice|isSitePreview|getDeferred)$/;

export const isEditable = ({ kind }: PageScript) => kind === 'inline' || kind === 'device';
export const isJQuery = ({ path: [name = ''] }: GlobalUse) => JQUERY.test(name);
/** `$.DM` and the like are the runtime's, and none of them uses jQuery. */
export const isExtension = (use: GlobalUse) => isJQuery(use) && EXTENSION.test(use.path[1] ?? '');

/** It is called, and nothing but a promise is wanted back. */
function canBeQueued({ path, ancestors }: GlobalUse): boolean {
  const [user, call, callee] = ancestors.slice(-3);
  const name = [JQUERY.test(path[0] ?? '') ? EXTENSIONS : path[0], ...path.slice(1)].join('.');
  if (!EARLY_CALLS.includes(name) || call?.type !== 'CallExpression' || call.callee !== callee) return false;
  return (
    /^(ExpressionStatement|ChainExpression|Await|Sequence|Logical)/.test(`${user?.type}`) ||
    memberNameOf(user) === 'then'
  );
}

/** `window.dmAPI && …` and the like, which the early stand-ins satisfy. */
const isMereTest = ({ path, ancestors }: GlobalUse) =>
  path.length === 1 &&
  /^(dmAPI|insiteScripts|SSRRuntime)$/.test(`${path[0]}`) &&
  /^(Logical|Unary|If)/.test(`${ancestors.at(-2)?.type}`);

/** The script that it writes runs at once, and cannot be read. */
const writesScript = ({ path, ancestors }: GlobalUse, { code }: PageScript) =>
  /^document\.write(ln)?$/.test(path.join('.')) &&
  /(<|%3C)scr/i.test(code.slice(ancestors[1]?.start, ancestors[1]?.end));

/** `kept` gives the statements of a script that stay in the page. */
export function findNeeds(scripts: PageScript[], kept: (script: PageScript) => Statement[]) {
  const uses = scripts.flatMap((script) =>
    kept(script).flatMap((statement) => statement.uses.map((use) => ({ script, use }))),
  );
  const called = new Map<string, Timing[]>();

  function callersOf(name: string): Timing[] {
    if (!called.has(name)) {
      // A function that calls itself adds no time of its own.
      called.set(name, []);
      const calls = uses.filter(({ use }) => use.path[0] === name);
      called.set(
        name,
        calls.map(({ script, use }) => timingOf(use, script.start, callersOf)),
      );
    }
    return called.get(name) ?? [];
  }

  function needsOf(isWanted: (use: GlobalUse, script: PageScript) => boolean, tag: PageScript): Need[] {
    return scripts.flatMap((script): Need[] => {
      const isAfterTag = startOf(script.element) > startOf(tag.element);
      if (!script.statements) {
        // One that comes first cannot have counted on it at once.
        const mayCount = isAfterTag || attribute(script.element, 'defer') !== undefined;
        return mayCount && script.start !== 'input' && !isSelfSufficient(script.url ?? '')
          ? [{ script, timing: 'unknown' }]
          : [];
      }
      const wanted = kept(script).flatMap((statement) => statement.uses.filter((use) => isWanted(use, script)));
      const timing = earliestOf(wanted.map((use) => timingOf(use, script.start, callersOf)));
      return timing ? [{ script, timing }] : [];
    });
  }

  return {
    ofJQuery: (tag: PageScript) =>
      needsOf((use, script) => isJQuery(use) && !(isEditable(script) && isExtension(use)), tag),

    /** Only what a deferred runtime would come too late for. */
    ofRuntime: (tag: PageScript) =>
      needsOf((use, script) => {
        if (writesScript(use, script)) return true;
        if (isExtension(use)) return !(isEditable(script) && canBeQueued(use));
        return RUNTIME.test(use.path[0] ?? '') && !canBeQueued(use) && !isMereTest(use);
      }, tag).filter(
        ({ script, timing }) =>
          script.start === 'parsing' &&
          script.kind !== 'handler' &&
          /^(parsing|unknown)$/.test(timing) &&
          startOf(script.element) > startOf(tag.element),
      ),
  };
}

export const describeNeed = ({ script, timing }: Need) =>
  timing === 'unknown' ? `${script.name} cannot be read, and may need it` : `${script.name} needs it at once`;
