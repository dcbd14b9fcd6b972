import { areMetricsOn } from '../../../adapters/editor/flags';
import { batched } from '../../../adapters/page/batch';
import type { LogPriority } from '../../../adapters/platform/enumerations';
import {
  FLAGS_PATHS,
  hasCollector,
  LARGEST_BATCH,
  LOGS_PATH,
  LONGEST_LOG,
  type LogLine,
  WIDGET_COUNT_FLAG,
} from '../../../adapters/platform/telemetry';
import { all } from '../../../core/helpers/dom';
import { scopedTimeout } from '../../../core/helpers/scope';
import type { LogEntry, Runtime, TelemetrySettings } from '../../../core/types';

export interface Telemetry {
  /** Adds an entry to the next batch. */
  log(entry: LogEntry): void;
  /** A feature flag from the page's `rtFlags` or `rtCommonProps`. The server hears that it was read. */
  flag<T>(name: string, fallback: T): T;
  /** Reports how many widgets of each type the page has, once it has settled. */
  countWidgets(signal: AbortSignal): void;
}

const FLAGS_DELAY_MS = 30_000;
const WIDGET_COUNT_DELAY_MS = 5000;
const FAILED = 'could not send';

function countByType(): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { dataset } of all('[data-element-type]')) {
    const type = dataset.elementType as string;
    counts.set(type, (counts.get(type) ?? 0) + 1);
  }
  return Object.fromEntries(counts);
}

export function startService(runtime: Runtime): Telemetry {
  const given: TelemetrySettings = Object(runtime.settings.telemetry);
  const { batchLimit = 20, batchDelay = 2000, flagsPath = FLAGS_PATHS[0] } = given;
  const isSent = hasCollector(runtime);
  const lines: LogLine[] = [];
  const flags = new Set<string>();
  let dropped = 0;

  // Not `runtime.request`: a page that is being left has no time to load it.
  function post(path: string, content: unknown, what: string) {
    const headers = { 'content-type': 'application/json' };
    fetch(path, { method: 'POST', headers, body: JSON.stringify(content), keepalive: true })
      .then(({ ok, status }) => ok || Promise.reject(`status ${status}`))
      .catch((cause) => runtime.log.warn(`${FAILED} ${what}`, cause));
  }

  const sendLinesSoon = batched(() => {
    if (dropped) lines.push({ priority: 'WARN', log: `Too many log entries: ${dropped} dropped` });
    dropped = 0;
    post(LOGS_PATH, { logs: lines.splice(0) }, 'logs');
  }, batchDelay);

  const sendFlagsSoon = batched(() => {
    post(flagsPath, [...flags], 'the evaluated flags');
    flags.clear();
  }, FLAGS_DELAY_MS);

  function log({ level, source, message }: LogEntry) {
    // Reporting a failed report would never end.
    if (!isSent || (source === 'telemetry' && message.startsWith(FAILED))) return;
    const priority = level.toUpperCase() as LogPriority;
    if (lines.length >= Math.min(batchLimit, LARGEST_BATCH)) dropped++;
    else lines.push({ priority, log: `${source}: ${message}`.slice(0, LONGEST_LOG) });
    sendLinesSoon();
  }

  function flag<T>(name: string, fallback: T): T {
    if (isSent) {
      flags.add(name);
      sendFlagsSoon();
    }
    return (window.rtFlags?.[name] ?? runtime.$site.get().commonProps[name] ?? fallback) as T;
  }

  function countWidgets(signal: AbortSignal) {
    if (!areMetricsOn(runtime) || !flag(WIDGET_COUNT_FLAG, false)) return;
    const report = () => log({ level: 'info', source: 'widget-count', message: JSON.stringify(countByType()) });
    scopedTimeout(report, WIDGET_COUNT_DELAY_MS, signal);
  }

  return { log, flag, countWidgets };
}
