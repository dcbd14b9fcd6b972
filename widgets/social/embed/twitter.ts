import { drawTimelines, timelineUrl } from '../../../adapters/services/twitter';
import { readAttribute, toNumber } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import { onAbort, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import type { Embed } from './embed';

const service = 'X';
const DELAY_MS = 600;

export function twitterEmbed(element: HTMLElement, runtime: WidgetContext): Embed {
  const { signal, text } = runtime;
  const read = (name: string) => readAttribute(element, name);
  const type = read('twitterType');
  const subject = read('twitterUserName');
  if (!subject) throw new Error('twitterUserName is missing');

  if (type === 'Search') {
    const label = text('twitter.search', 'See posts about {query} on X', { query: subject });
    return { service, link: { href: timelineUrl(type, subject), label } };
  }

  const name = subject.replace(/^@/, '');
  const href = timelineUrl(type, name);

  async function draw() {
    await new Promise<void>((resume) => scopedTimeout(resume, DELAY_MS, signal));
    const timeline = create('a', {
      class: 'twitter-timeline',
      href,
      hidden: '',
      'data-tweet-limit': toNumber(read('numberOfTweets')),
      'data-chrome': read('hideHeaderFooter') === 'true' ? 'noheader nofooter' : undefined,
      'data-show-replies': type === 'ProfileReplies' ? 'true' : undefined,
      'data-lang': (read('lang') ?? 'EN').toLowerCase(),
      'data-dnt': 'true',
    });
    // The service swaps the link for a frame, so it is the holder that is taken away later.
    const holder = create('div', {}, timeline);
    element.append(holder);
    onAbort(signal, () => holder.remove());
    await drawTimelines(holder, runtime);
  }

  return { service, link: { href, label: text('twitter.profile', 'See @{name} on X', { name }) }, draw };
}
