import { webUrl } from '../../core/helpers/urls';
import type { Runtime } from '../../core/types';

declare global {
  interface Window {
    twttr?: { widgets?: { load(root: Element): unknown } };
  }
}

const SCRIPT = 'https://platform.twitter.com/widgets.js';

/** `type` is the builder's `twitterType`. One that it does not name means the account's likes. */
export function timelineUrl(type: string | undefined, subject: string): string {
  const encoded = encodeURIComponent(subject);
  if (type === 'Search') return `https://twitter.com/search?q=${encoded}`;
  return `https://twitter.com/${encoded}${type === 'Profile' || type === 'ProfileReplies' ? '' : '/likes'}`;
}

/** Has X turn the `a.twitter-timeline` links inside `root` into feeds. The caller must have consent. */
export async function drawTimelines(root: Element, runtime: Runtime): Promise<void> {
  const script = webUrl(runtime.$site.get().commonProps['twitter.widgets.script']) ?? SCRIPT;
  if (!window.twttr?.widgets) await runtime.loadScript(script);
  if (!window.twttr?.widgets) throw new Error(`${script} did not define twttr.widgets`);
  await window.twttr.widgets.load(root);
}
