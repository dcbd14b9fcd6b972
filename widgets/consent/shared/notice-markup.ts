import type { Runtime } from '../../../core/types';

/** A page carries its notice in one language. Any other comes from the owner's strings. */
function translatedNotice({ settings, $page, queryFlag }: Runtime): string | undefined {
  const tags = [queryFlag('cookieNotificationLanguage'), $page.get().language].flatMap((given) => {
    const tag = given?.toLowerCase().replace('_', '-') ?? '';
    return [tag, tag.replace(/-.*/, '')];
  });
  for (const tag of tags) {
    const markup = settings.strings?.[tag]?.['consent.notice'];
    if (markup) return `<div lang="${tag}" dir="auto">${markup}</div>`;
  }
  return undefined;
}

/** The owner's own words about cookies, as HTML. The builder writes the string `null` for none. */
export function noticeMarkup(runtime: Runtime): string | undefined {
  const { cookiesNotificationMarkupPreview: draft } = window as { cookiesNotificationMarkupPreview?: string };
  return [translatedNotice(runtime), runtime.$site.get().parameters.cookiesNotificationMarkup, draft].find(
    (markup) => markup?.trim() && markup !== 'null',
  );
}
