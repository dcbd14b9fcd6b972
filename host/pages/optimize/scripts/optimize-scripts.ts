// The step for scripts: no jQuery where nobody uses it, and no wait for the runtime.
import { replaceElement } from '../../html/document';
import type { Draft } from '../draft';
import type { Layout } from '../pictures/rough-layout';
import { findDeadAnalytics } from './dead-analytics';
import { deferRuntime } from './defer-runtime';
import { chunksDueOn } from './due-chunks';
import { findLibraries, loadLazily, reasonToKeep } from './lazy-jquery';
import { findNeeds, isEditable } from './needs';
import { type PageScript, readPageScripts } from './page-scripts';
import { type Changes, rewriteScript } from './rewrite-script';
import { findStock, type Stock } from './stock';
import type { Statement } from './syntax';

const BUILDERS_COUNTER = /(^|\/)sp-[\d.]+-dm-[\d.]+\.min\.js/;

function findStockIn(scripts: PageScript[], isExported: boolean): Map<Statement, Stock> {
  const statements = scripts.filter(isEditable).flatMap((script) => script.statements ?? []);
  const found = statements.flatMap((statement) => {
    const stock = findStock(statement);
    return stock ? [[statement, stock] as const] : [];
  });
  const hasLock = found.some(([, { locksJQuery }]) => locksJQuery);
  return new Map(
    found.filter(([, { only, feedsLock }]) => (isExported || only !== 'exported') && (hasLock || !feedsLock)),
  );
}

/** `layouts` tell which widgets the first screen has. */
export async function optimizeScripts(draft: Draft, layouts: Layout[]): Promise<void> {
  const all = await readPageScripts(draft);
  const runtime = all.find(({ kind }) => kind === 'runtime');
  if (!runtime) return;
  if (!draft.permits.script) {
    return draft.skip({
      step: 'scripts',
      subject: draft.path,
      reason: 'its content security policy forbids inline scripts',
    });
  }
  const { exported = false } = draft.settings;
  const analytics = findDeadAnalytics(exported ? all : []);
  const deadTags = [...analytics.tags, ...all.filter(({ url }) => exported && BUILDERS_COUNTER.test(url ?? ''))];
  for (const { element } of deadTags) replaceElement(draft.document, element, '');
  const scripts = all.filter((script) => !deadTags.includes(script));

  const stock = findStockIn(scripts, exported);
  const libraries = findLibraries(scripts);
  const joinedIn = libraries.flatMap(({ statement }) => statement ?? []);
  const needs = findNeeds(scripts, ({ statements = [] }) =>
    statements.filter((statement) => !stock.has(statement) && !joinedIn.includes(statement)),
  );

  const changes: Changes = new Map(analytics.statements.map((statement) => [statement, {}]));
  // A Migrate that comes before jQuery has nothing to work on.
  const fromJQuery = libraries.slice(libraries.findIndex(({ isJQuery }) => isJQuery));
  const jQuery = fromJQuery[0]?.isJQuery && fromJQuery[0].script;
  const needsOfJQuery = jQuery ? needs.ofJQuery(jQuery) : [];
  const reason = reasonToKeep(libraries, needsOfJQuery);
  const isLazy = !!jQuery && !reason;
  if (reason) draft.skip({ step: 'scripts', subject: 'jQuery', reason });
  if (isLazy) {
    await loadLazily(
      draft,
      fromJQuery,
      needsOfJQuery,
      [...stock.values()].some(({ locksJQuery }) => locksJQuery),
    );
    for (const statement of joinedIn) changes.set(statement, {});
  }
  for (const [statement, change] of stock) {
    if (isLazy || change.only !== 'without jQuery') changes.set(statement, change);
  }

  for (const script of scripts.filter(isEditable)) await rewriteScript(draft, script, changes);
  await deferRuntime(draft, runtime, scripts, needs.ofRuntime(runtime), chunksDueOn(draft, scripts, layouts));
}
