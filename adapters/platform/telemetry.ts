import type { Runtime } from '../../core/types';
import type { LogPriority } from './enumerations';

export const LOGS_PATH = '/_dm/s/rt/actions/logs';
export const FLAGS_PATHS = ['/api/uis/flags/notify', '/flags/notify'] as const;
export const WIDGET_COUNT_FLAG = 'scripts.widgetCount.enabled';

/** A longer line is cut. */
export const LONGEST_LOG = 500;
/** The most that `batchLimit` may be. A page that is being left can send 64 kB. */
export const LARGEST_BATCH = 40;

export interface LogLine {
  priority: LogPriority;
  log: string;
}

declare global {
  interface Window {
    rtFlags?: Record<string, unknown>;
  }
}

/** Whether the site's server takes reports. */
export function hasCollector({ settings, $site }: Runtime): boolean {
  const { exported, parameters } = $site.get();
  return !settings.staticHost && !!(settings.telemetry ?? (!exported && parameters.isRuntimeServer));
}
