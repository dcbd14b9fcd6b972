import { drawFacebookWidgets, facebookShareUrl } from '../../../adapters/services/facebook';
import { all } from '../../../core/helpers/dom';
import { scopedStyle } from '../../../core/helpers/scope';
import { webUrl } from '../../../core/helpers/urls';
import type { WidgetContext } from '../../../core/types';
import type { Embed } from './embed';

const service = 'Facebook';

export function facebookEmbed(element: HTMLElement, runtime: WidgetContext): Embed {
  const { text } = runtime;
  const href = webUrl(element.dataset.href);
  const linkToPage = (page: string) => ({ href: page, label: text('facebook.page', 'Visit us on Facebook') });

  // Like and Comments closed in February 2026. Their address is the site's own on the day of publishing.
  if (!element.matches('.fb-page')) {
    if (href && /(^|\.)facebook\.com$/.test(new URL(href).hostname)) return { service, link: linkToPage(href) };
    const label = text('facebook.discuss', 'Talk about this on Facebook');
    return { service, link: { href: facebookShareUrl(location.href), label } };
  }

  if (!href) throw new Error('data-href is not the address of a Facebook page');
  // The builder's own link has no words.
  for (const quote of all('blockquote', element)) scopedStyle(quote, runtime.signal, 'display', 'none');
  // A saved copy has the frame already.
  if (element.querySelector('iframe[src]')) return { service, link: linkToPage(href) };
  return { service, link: linkToPage(href), draw: () => drawFacebookWidgets(element.parentElement, runtime) };
}
