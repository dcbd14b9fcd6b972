import type { WidgetContext } from '../../../core/types';

/** Dailymotion may refuse an embed that names no player, and the builder's name none. */
export function withPlayerId(url: URL, { settings, log }: WidgetContext): URL {
  const video = /^\/embed\/video\/([a-z\d]+)/i.exec(url.pathname)?.[1];
  if (!video && url.pathname !== '/player.html') return url;
  const playerId = settings.video?.dailymotionPlayerId;
  if (!playerId) {
    log.warn('Dailymotion may refuse to play without the setting video.dailymotionPlayerId');
    return url;
  }
  const named = new URL(`https://geo.dailymotion.com/player/${encodeURIComponent(playerId)}.html${url.search}`);
  if (video) named.searchParams.set('video', video);
  return named;
}
