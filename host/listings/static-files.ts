import type { Site } from '../site/site';

/** The read-only answers, as files for a host that runs no code. */
export async function* listingFiles(_site: Site): AsyncGenerator<{ path: string; content: string }> {}
