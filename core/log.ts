export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];
export type Log = Record<LogLevel, (message: string, cause?: unknown) => void>;

export interface LogEntry {
  level: LogLevel;
  /** The widget, app or part of the core that speaks. */
  source: string;
  message: string;
}

/** Makes logs that name their source. Entries below `threshold` are dropped; the rest go to the console and `sink`. */
export function createLogs(threshold: LogLevel, sink: (entry: LogEntry) => void): (source: string) => Log {
  return (source) => {
    const log = {} as Log;
    LOG_LEVELS.forEach((level, rank) => {
      log[level] = (text, cause) => {
        if (rank < LOG_LEVELS.indexOf(threshold)) return;
        const message = cause === undefined ? text : `${text}: ${(cause as Error | null)?.message ?? cause}`;
        console[level](`[porchlight] ${source}: ${message}`, ...(cause instanceof Error ? [cause] : []));
        sink({ level, source, message });
      };
    });
    return log;
  };
}
