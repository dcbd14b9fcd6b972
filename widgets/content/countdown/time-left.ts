export const UNITS = ['days', 'hours', 'minutes', 'seconds'] as const;

export type Unit = (typeof UNITS)[number];
export type TimeLeft = Record<Unit, number>;

/** Rounds up, so that the clock shows zero only once the time has come. */
export function toTimeLeft(milliseconds: number): TimeLeft {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return {
    days: Math.floor(seconds / 86_400),
    hours: Math.floor(seconds / 3600) % 24,
    minutes: Math.floor(seconds / 60) % 60,
    seconds: seconds % 60,
  };
}
