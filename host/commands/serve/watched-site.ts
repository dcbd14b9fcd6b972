// Keeps a running site true to its folder, which a deployment may swap for another, and which may vanish.
import { realpath } from 'node:fs/promises';
import { finished } from 'node:stream/promises';
import { RUNTIME_PATH } from '../../pages/upgrade/runtime-files';
import { createWork } from '../../server/work';
import { createPresenceCheck } from '../../site/presence';
import type { OpenedSite } from '../../site/site';
import { isTemporaryFolder } from '../../temporary-folders';
import {
  createFaultLog,
  type Health,
  type HealthQuestion,
  healthQuestionIn,
  healthResponse,
  inTime,
  isWell,
} from './health';
import { type Hosted, retirable, unavailable } from './hosted';

/** A site as it was opened at one moment. */
export interface Release extends Hosted {
  site: OpenedSite;
  checkDatabase(): Promise<'ok' | 'failing'>;
}

export interface WatchedSite extends Hosted {
  health(question: HealthQuestion): Promise<Health>;
}

/** Between attempts to open a folder that could not be opened. */
const REST_MILLISECONDS = 2000;

const inService = (release: Release) => retirable({ ...release, hasPages: createPresenceCheck(release.site) });

/** `location` is the folder or zip as it was named, links and all. */
export async function watchSite(location: string, open: () => Promise<Release>): Promise<WatchedSite> {
  let current = inService(await open());
  const retiring = new Set<Release>();
  const writes = createWork();
  const report = createFaultLog(`${location} is served again`);
  let reopening: Promise<void> | undefined;
  let refused: { target: string | undefined; reason: string; until: number } | undefined;

  async function reopen(target: string | undefined) {
    try {
      const replaced = current;
      current = inService(await open());
      console.log(`porchlight: ${location} is now served from ${current.site.files.root}`);
      retiring.add(replaced);
      replaced.retire().then(() => retiring.delete(replaced));
    } catch (error) {
      refused = { target, reason: (error as Error).message, until: Date.now() + REST_MILLISECONDS };
    }
  }

  /** At each request, since a deployment may delete the earlier folder the moment that it has swapped the link. */
  async function look(): Promise<Health['folder']> {
    const { root } = current.site.files;
    // A zip is unpacked again only if its temporary folder has been cleared away.
    const target = await realpath(isTemporaryFolder(root) ? root : location).catch(() => undefined);
    const isResting = refused && refused.target === target && Date.now() < refused.until;
    const isSwapped = target !== root || (isTemporaryFolder(root) && !(await current.hasPages()));
    if (isSwapped && !isResting && !writes.isEnding() && root === current.site.files.root)
      await (reopening ??= reopen(target).finally(() => (reopening = undefined)));
    const isOutdated = isSwapped && root === current.site.files.root;
    if (!(await current.hasPages())) {
      report(`${location} is gone or holds no pages, so its visitors get status 503`);
      return 'failing';
    }
    report(isOutdated ? `${location} is still served from ${root}: ${refused?.reason}` : undefined);
    return isOutdated ? 'outdated' : 'ok';
  }

  async function health(question: HealthQuestion): Promise<Health> {
    const folder = await inTime(look()).catch(() => (reopening ? 'outdated' : 'failing'));
    return question === 'all' ? { folder, database: await current.checkDatabase() } : { folder };
  }

  async function endEach(milliseconds: number, end: (release: Release) => Promise<void>) {
    const written = writes.finish(milliseconds);
    await reopening;
    await Promise.all([written, ...[current, ...retiring].map(end)]);
  }

  return {
    health,
    async fetch(request, bindings) {
      const question = healthQuestionIn(request);
      if (question) return health(question).then((answer) => healthResponse(isWell(answer), answer));
      if (request.method !== 'GET') writes.track(finished(bindings.outgoing));
      const isGone = (await look()) === 'failing';
      // Sends are still stored, and the runtime is still served.
      const isForFolder = isGone && /^(GET|HEAD)$/.test(request.method) && !request.url.includes(RUNTIME_PATH);
      if (isForFolder) return unavailable();
      const response = await current.fetch(request, bindings);
      return isGone && response.status === 404 ? unavailable() : response;
    },
    finish: (milliseconds) => endEach(milliseconds, (release) => release.finish(milliseconds)),
    close: () => endEach(0, (release) => release.close()),
  };
}
