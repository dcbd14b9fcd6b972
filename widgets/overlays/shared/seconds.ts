/** Pages write seconds as numbers, as strings, as nothing, or as -1. */
export function toMilliseconds(seconds: unknown): number {
  return Math.max(0, Number(seconds) * 1000 || 0);
}
