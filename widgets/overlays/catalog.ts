import type { AppEntry, WidgetEntry } from '../../core/types';

const POPUP_LINKS = '[link_type=popup]';

export const apps: AppEntry[] = [
  { name: 'notification-bar', needs: ['signals'] },
  { name: 'popup' },
  { name: 'rules', answers: ['popup', 'message'] },
  { name: 'visits', answers: ['setSmartSiteCookiesInternal'] },
  { name: 'cookie-notice', answers: ['showCookieNotification'] },
  { name: 'consent', answers: ['consent'] },
  { name: 'consent-prompts' },
];

export const widgets: WidgetEntry[] = [
  { name: 'popup-link', selector: POPUP_LINKS, when: 'visible', controls: POPUP_LINKS },
];
