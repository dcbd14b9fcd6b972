import type { Runtime } from '../../core/types';

/** The owner's own words about cookies, as HTML. The builder writes the string `null` for none. */
export function noticeMarkup({ $site }: Runtime): string | undefined {
  const { cookiesNotificationMarkupPreview: draft } = window as { cookiesNotificationMarkupPreview?: string };
  return [$site.get().parameters.cookiesNotificationMarkup, draft].find(
    (markup) => markup?.trim() && markup !== 'null',
  );
}
