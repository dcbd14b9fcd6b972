import { createTracker, type Track } from '../../adapters/services/analytics';

export const create = createTracker;

declare module '../../core/types' {
  interface Libraries {
    analytics: Track;
  }
}
