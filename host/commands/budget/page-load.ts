import type { Page } from 'playwright-core';
import type { Figures } from './metrics';
import { type LoadedScript, type PageResult, shortList, sum } from './report';
import { countedIn, ENTRY_NAME } from './scripts';
import { loadInSteps, MOST_ROUNDS, type SteppedLoad } from './steps';
import type { Transfer } from './traffic';
import type { Subject } from './visit';
import { weighWholePage } from './whole-page';

export type PageLoad = Omit<PageResult, 'path' | 'device' | 'limits'>;

function figuresOf(scripts: LoadedScript[]): Figures {
  const bytesOf = (counted: LoadedScript[]) => sum(counted.map(({ gzipBytes }) => gzipBytes));
  return {
    scriptBytes: bytesOf(countedIn('scriptBytes', scripts)),
    runtimeBytes: bytesOf(countedIn('runtimeBytes', scripts)),
    requests: countedIn('requests', scripts).length,
    requestDepth: new Set(countedIn('requestDepth', scripts).flatMap(({ round }) => round ?? [])).size,
  };
}

/** Each once, with those of a page that handed over to another. */
function scriptsAskedFor({ visits }: SteppedLoad): Transfer[] {
  const byUrl = new Map<string, Transfer>();
  for (const transfer of visits.flatMap(({ transfers }) => transfers))
    if (transfer.kind === 'script' && !byUrl.get(transfer.url)?.bytes) byUrl.set(transfer.url, transfer);
  return [...byUrl.values()];
}

/** Opens the page, and weighs what it fetches until it is idle. */
export async function measurePageLoad(page: Page, { url, identify }: Subject): Promise<PageLoad> {
  const load = await loadInSteps(page, url);
  const whole = await weighWholePage(load, identify);
  const asked = scriptsAskedFor(load);
  const roundOf = (script: Transfer) => load.steps.findLast(({ arrived }) => arrived.includes(script))?.round;
  const scripts = asked.flatMap((script) =>
    script.bytes === undefined ? [] : { ...identify(script.url), gzipBytes: script.bytes, round: roundOf(script) },
  );
  const missing = asked.filter(({ bytes }) => bytes === undefined).map(({ url }) => identify(url).name);
  const warnings = [
    missing.length > 0 && `scripts that did not arrive are not counted: ${shortList(missing)}`,
    ...whole.warnings,
    !load.steps.at(-1)?.screen && 'its first screen could not be read, so its shift and its largest paint say little',
    !load.hasEnded && `it was still fetching files after ${MOST_ROUNDS} rounds`,
    !scripts.some(({ name }) => name === ENTRY_NAME) && 'it does not load porchlight.js',
  ].filter((warning) => warning !== false);
  return { ...whole, scripts, figures: { ...figuresOf(scripts), ...whole.figures }, warnings };
}
