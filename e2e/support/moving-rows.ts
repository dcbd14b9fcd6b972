import { readdirSync, readFileSync } from 'node:fs';
import { publishedPage, toBase64Json } from './pages';

const CLIPS = 'demo/static/video';
const picture = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><rect width="16" height="9" fill="${colour}"/></svg>`;

export const GAP = '<div style="height:3000px"></div>';

/** A page with the demo's clips and three plain pictures beside it. */
export const siteWith = (content, options) => ({
  'index.html': publishedPage({ content, ...options }),
  ...Object.fromEntries(readdirSync(CLIPS).map((name) => [name, readFileSync(`${CLIPS}/${name}`)])),
  ...Object.fromEntries(['red', 'green', 'blue'].map((colour) => [`${colour}.svg`, picture(colour)])),
});

export const row = (attributes, inside = '') =>
  `<div id="row" class="dmRespRow" style="height:400px" ${attributes}>${inside}<div><a href="#row">Our work</a></div></div>`;

export const videoRow = (video, attributes = '', inside = '') =>
  row(`data-video-bg="${toBase64Json(video)}" ${attributes}`, inside);

export const expectPlaying = (page) =>
  page.waitForFunction(() => {
    const video = document.querySelector('video');
    return video && !video.paused && video.currentTime > 0 && video.videoWidth > 0;
  });

export const recordPlayEvents = `<script>window.plays = []; porchlight.events.on('event-VideoPlay', (url) => plays.push(url))</script>`;
