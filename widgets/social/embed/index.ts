import { create } from '../../../core/helpers/create';
import { all, isRendered } from '../../../core/helpers/dom';
import { onAbort, scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { facebookEmbed } from './facebook';
import { twitterEmbed } from './twitter';

const PATIENCE_MS = 15_000;

export default function mount(element: HTMLElement, runtime: WidgetContext): void {
  const { signal, log } = runtime;
  const isTwitter = element.matches('.dmTwitterFeed');
  const { service, link, draw } = (isTwitter ? twitterEmbed : facebookEmbed)(element, runtime);

  const anchor = create('a', { href: link.href, target: '_blank', rel: 'noopener' }, link.label);
  const line = create('p', { class: 'porchlight-embed-link' }, anchor);
  // Facebook empties its element, and sizes it to nothing when it has nothing to show.
  if (isTwitter) element.prepend(line);
  else element.before(line);
  onAbort(signal, () => line.remove());
  if (!draw) return;

  runtime.consent.whenGranted(signal, { service, element }).then(() => {
    let hasFailed = false;
    const checkForContent = () => {
      if (hasFailed || !isRendered(line) || all('iframe', element).some(({ offsetHeight }) => offsetHeight)) return;
      log.warn(`${service} has shown nothing after ${PATIENCE_MS / 1000} s`);
    };
    scopedTimeout(checkForContent, PATIENCE_MS, signal);
    draw().catch((error) => {
      hasFailed = true;
      log.warn(`${service} did not load`, error);
    });
  });
}
