// `serve --optimize`: a page is optimised in the background once it has been asked for. Until then it goes out plain.
import { Hono } from 'hono';
import type { ServedWith } from '../../pages/optimize/as-served';
import { hashOf } from '../../pages/optimize/cache';
import type { PageRequest } from '../../pages/optimize/job';
import type { Optimizer } from '../../pages/optimize/optimizer';
import { ASSETS_PATH } from '../../pages/optimize/result';
import type { Upgrader } from '../../pages/upgrade/upgrader';
import { createSizedCache } from '../../server/memory';
import { openFiles, type SiteFile } from '../../site/files';
import { oneLine } from '../../text/one-line';
import type { SendContent } from './send-content';

interface PageState {
  request: PageRequest;
  best?: Promise<{ html: string; hash: string }>;
  /** When to ask again whether its pictures, sheets and scripts are still the same. */
  lookAgainAt: number;
  workAgainAt: number;
}

/** A state holds the plain page and the optimised one, at up to two bytes a character. */
const bytesOf = ({ request }: PageState) => request.html.length * 4;
const FRESH_MILLISECONDS = 1000;
const REST_AFTER_FAILURE_MILLISECONDS = 600_000;

export function withOptimizedPages(upgrader: Upgrader, optimizer: Optimizer, { replace }: ServedWith): Upgrader {
  const states = createSizedCache(bytesOf);
  const reported = new Set<string>();

  async function work(state: PageState) {
    state.workAgainAt = Infinity;
    const { skipped } = await optimizer.page(state.request);
    const hasResult = await optimizer.known(state.request);
    state.workAgainAt = hasResult ? 0 : Date.now() + REST_AFTER_FAILURE_MILLISECONDS;
    state.lookAgainAt = 0;
    for (const line of skipped.map(({ subject, reason }) =>
      oneLine(`porchlight: left as it was: ${subject}: ${reason}`),
    )) {
      if (!reported.has(line)) console.log(line);
      reported.add(line);
    }
  }

  async function look(state: PageState) {
    const page = await optimizer.known(state.request);
    if (!page && Date.now() >= state.workAgainAt)
      work(state).catch((error) => console.error('porchlight: optimising failed:', error));
    const { html } = page ?? state.request;
    return { html, hash: hashOf(html) };
  }

  async function bestOf(file: SiteFile) {
    const state = await states.get(await upgrader.revisionOfPage(file), async () => ({
      request: {
        html: await upgrader.page(file),
        path: file.path,
        without: [],
        hasFixedPlace: false,
        servedWith: { replace },
      },
      lookAgainAt: 0,
      workAgainAt: 0,
    }));
    if (!state.best || Date.now() >= state.lookAgainAt) {
      state.lookAgainAt = Date.now() + FRESH_MILLISECONDS;
      state.best = look(state);
    }
    return state.best;
  }

  return {
    ...upgrader,
    page: async (file) => (await bestOf(file)).html,
    revisionOfPage: async (file) => (await bestOf(file)).hash,
  };
}

export function assetRoutes({ cache }: Optimizer, sendContent: SendContent, cacheControl: string): Hono {
  return new Hono().get(`/${ASSETS_PATH}:name`, async (context, next) => {
    const name = context.req.param('name') ?? '';
    const files = await openFiles(cache.locate(''), []).catch(() => undefined);
    const file = /\.(record|partial)$/i.test(name) ? undefined : await files?.find(name);
    if (!file) return next();
    context.header('Cache-Control', cacheControl);
    // Its name stands for its content. The time on disk is only when it was last used.
    return sendContent(context, { ...file, path: ASSETS_PATH + name, modified: new Date(0) });
  });
}
