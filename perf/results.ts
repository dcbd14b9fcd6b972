/** The upper middle value, or NaN for none. */
export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Prints each problem and sets the exit code. A falsy entry is a check that passed. */
export function failOn(checks: (string | false | 0)[]): void {
  const problems = checks.filter(Boolean);
  for (const problem of problems) console.error(`Budget broken: ${problem}`);
  process.exitCode = problems.length ? 1 : 0;
}
