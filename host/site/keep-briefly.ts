const FRESH_MILLISECONDS = 30_000;

/** For what takes a pass over the whole site. After half a minute it is read again, while the old answer serves. */
export function keepBriefly<T>(read: () => Promise<T>): () => Promise<T> {
  let kept: Promise<T> | undefined;
  let readAt = 0;
  return () => {
    if (!kept || Date.now() - readAt > FRESH_MILLISECONDS) {
      readAt = Date.now();
      const reading = read();
      kept ??= reading;
      // After a failure the next caller reads again, and meets the error.
      reading.then(
        () => (kept = reading),
        () => (kept = undefined),
      );
    }
    return kept;
  };
}
