// Video files and embedded players, which fetch nothing until the visitor nears them.
import { WHEN_NEAR } from '../../../../adapters/platform/lighter-pictures';
import { attribute, type Element, findAll, matcherFor } from '../../html/query';
import type { Draft } from '../draft';
import { canRunSnippet } from '../policy';
import type { Catalog } from './catalog';
import { areaInView, type Screen, startsInView } from './screens';

/** The widget plays these while they are seen. */
const isBackdrop = matcherFor('[data-video-bg] video');
const EMBEDS = ['youtube', 'vimeo.com', 'dailymotion.com', '/maps'].map((part) => `[src*="${part}"]`).join();

export async function delayPlayers(screens: Screen[], catalog: Catalog, draft: Draft): Promise<void> {
  const isFirst = (element: Element) => screens.some((screen) => startsInView(screen, element));

  for (const frame of findAll(draft.document, `iframe:is(${EMBEDS}):not([loading])`)) {
    if (!isFirst(frame)) draft.setAttribute(frame, 'loading', 'lazy');
  }

  for (const video of findAll(draft.document, 'video')) {
    const original = attribute(video, 'poster');
    const copy = original && (await (await catalog(original))?.lighter(undefined, 'jpeg'));
    const poster = copy ? draft.localUrl(copy.url) : original;
    if (copy) draft.setAttribute(video, 'poster', poster);
    for (const screen of poster && isFirst(video) ? screens : []) {
      const area = areaInView(
        screen,
        isBackdrop(video) ? ((video.parentNode as Element).parentNode as Element) : video,
      );
      if (area) screen.contenders.push({ area, preload: { href: poster } });
    }

    if (!canRunSnippet(draft)) continue;
    const later: Record<string, string | undefined> = isFirst(video) ? {} : { poster };
    if (!isFirst(video) && !isBackdrop(video))
      Object.assign(later, {
        preload: attribute(video, 'preload') ?? 'metadata',
        autoplay: attribute(video, 'autoplay'),
      });
    if (!isFirst(video) || isBackdrop(video)) {
      draft.setAttribute(video, 'autoplay', undefined);
      draft.setAttribute(video, 'preload', 'none');
    }
    if (isFirst(video)) continue;
    draft.setAttribute(video, 'poster', undefined);
    for (const [name, value] of Object.entries(later))
      if (value !== undefined) draft.setAttribute(video, `${WHEN_NEAR}-${name}`, value);
    draft.setAttribute(video, WHEN_NEAR, '');
  }
}
