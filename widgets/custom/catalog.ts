import type { AppEntry, WidgetEntry } from '../../core/types';

export const widgets: WidgetEntry[] = [
  { name: 'custom-widget', selector: '[data-widget-id]', when: 'ready', controls: '.accordion-title,.tab-label' },
];

export const apps: AppEntry[] = [
  {
    name: 'script-api',
    answers: [
      'getLoggedInMember',
      'getLoggedInUser',
      'loadScriptAMD',
      'replacePhoneNumber',
      'injectRuleToPage',
      'reInitWidgets',
      'pageData',
    ],
  },
];
