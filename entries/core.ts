// The `porchlight/core` package export: the core with no framework and no runtime tag.
export { openLayer } from '../adapters/package/layers';
export { type CachedRequestOptions, cachedRequest, request } from '../adapters/package/request';
export { scroll, viewport } from '../adapters/package/signals';
export { scheduler } from '../adapters/package/window';
export { createEvents, type Events } from '../core/events';
export { type Cache, createCache } from '../core/helpers/cache';
export { prefersReducedMotion, watchPresence } from '../core/helpers/motion';
export { whenNear } from '../core/helpers/near';
export { childController, onAbort } from '../core/helpers/scope';
export { followMedia } from '../core/helpers/window-size';
export type { Scheduler } from '../core/scheduler';
export { createStore, type Store } from '../core/storage';
export type { LayerOptions, Reply, RequestError, RequestOptions } from '../core/types';
