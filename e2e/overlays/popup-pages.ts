import { publishedPage, TALL_CONTENT } from '../support/pages';

const SHELL = `<div id="dmPopupMask" class="dmPopupMask"></div>
<div id="dmPopup" class="dmPopup"><div class="dmPopupClose" onclick="dmHidePopup(event);"></div><div class="data"></div></div>`;

export const popupLink = (name, href = `/${name}/`, label = name) =>
  `<a href="${href}" link_type="popup" popup_target="${name}">${label}</a> `;

/** A page that lists the popup `offer` as an export does, and records the events that it hears. */
export function pageWithPopup({ design = {}, content = popupLink('offer'), script = '', ...rest } = {}) {
  const popups = [{ name: 'offer', title: 'Spring offer', url: '/site/abc/offer?preview=true', options: design }];
  return publishedPage({
    content: content + TALL_CONTENT,
    bodyEnd: `<script>window.popups = ${JSON.stringify(popups)}; window.heard = [];
      dmAPI.subscribeToAllEvents((key, value) => heard.push([key, value])); ${script}</script>${SHELL}`,
    ...rest,
  });
}

export const offerPage = (content = '<h2>Ten percent off</h2>', rest = {}) =>
  publishedPage({ alias: 'offer', shell: '<p>Site header</p>', content, ...rest });
