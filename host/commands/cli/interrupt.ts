import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let stop: (() => void) | undefined;
let reload: (() => void) | undefined;

/** A signal would end the process without its `exit` event, on which temporary folders are removed. */
export function exitOnInterrupt(): void {
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      if (signal === 'SIGHUP' && reload) return reload();
      if (!stop) process.exit(128 + constants.signals[signal]);
      stop();
      stop = undefined;
    });
  }
}

/** The first signal calls this, and only a second one ends the process at once. */
export function stopGentlyWith(gentleStop: () => void): void {
  stop = gentleStop;
}

export function reloadOnHangUp(reloadSites: () => void): void {
  reload = reloadSites;
}
