/** The work that a host should finish before it stops: requests that write, and deliveries. */
export function createWork() {
  const running = new Set<Promise<unknown>>();
  let isEnding = false;

  return {
    track<Result>(task: Promise<Result>): Promise<Result> {
      const forget = () => running.delete(task);
      running.add(task);
      task.then(forget, forget);
      return task;
    },
    /** Once this is so, nothing that can wait for the next start is begun. */
    isEnding: () => isEnding,
    /** Resolves when nothing is running, or when the time is up. */
    async finish(milliseconds: number): Promise<void> {
      isEnding = true;
      const drain = async () => {
        while (running.size) await Promise.allSettled(running);
      };
      let timer: NodeJS.Timeout | undefined;
      await Promise.race([drain(), new Promise((timeIsUp) => (timer = setTimeout(timeIsUp, milliseconds)))]);
      clearTimeout(timer);
    },
  };
}

export type Work = ReturnType<typeof createWork>;
