import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  { name: 'signup', selector: '.dmSignup', when: 'ready', controls: '.dmSignup form', needs: ['members'] },
  { name: 'login-bar', selector: '.dmLoginBar', when: 'visible', needs: ['members'] },
  { name: 'push-button', selector: '[data-push-notifs]', when: 'ready', controls: '[data-push-notifs]' },
  { name: 'calendar', selector: '.dm-google-calendar', when: 'visible' },
];

export const apps: AppEntry[] = [];
