import { test } from '@playwright/test';

/** Skips a file's or a group's tests if a program is missing. In CI they fail instead. `missing` is Debian's package. */
export function needs({ name, missing }) {
  if (!missing) return;
  const reason = `${name} is not installed (on Debian: ${missing})`;
  if (!process.env.CI) return test.skip(true, reason);
  test.beforeAll(() => {
    throw new Error(reason);
  });
}
