// Makes two visits to one page end in the same picture. These functions run in the page.

/** Before the page's own scripts. */
export function removeChance() {
  // A sequence for each script, so that the order in which scripts arrive changes nothing.
  const seeds = new Map<string | undefined, number>();
  Math.random = () => {
    const script = /http:\S+?(?=:\d+:\d+)/.exec(new Error().stack ?? '')?.[0];
    const seed = ((seeds.get(script) ?? 20_240_229) * 48_271) % 0x7fffffff;
    seeds.set(script, seed);
    return seed / 0x7fffffff;
  };

  // Quick intervals poll, or draw an animation that ends. Slow ones turn slides and clocks.
  const SLOW_MS = 500;
  const { setInterval: repeat } = window as Window;
  const setInterval: Window['setInterval'] = (task, delay = 0, ...rest) =>
    repeat(task, delay < SLOW_MS ? delay : 0x7fffffff, ...rest);
  Object.assign(window, { setInterval });

  addEventListener('play', ({ target }) => (target as HTMLMediaElement).pause(), true);
  // A press that no script takes must not lead away.
  addEventListener('click', (event) => event.preventDefault());
}

/** Fetches the pictures that still wait. Says whether anything is on its way. */
export function fetchWaiting(): boolean {
  // One in a closed drawer or on a far slide has no size until it has come.
  const waiting = [...document.images].filter(
    (image) => image.loading === 'lazy' && !image.complete && image.checkVisibility(),
  );
  for (const image of waiting) image.loading = 'eager';
  const isLoadingFonts = document.fonts.status === 'loading';
  return waiting.length > 0 || isLoadingFonts;
}
