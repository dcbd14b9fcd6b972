// Compiled against the published types, never run. Each marked line must fail to compile.
import {
  type BillingPeriod,
  type CustomWidget,
  defineWidget,
  EVENTS,
  getRuntime,
  type PageRecord,
  type PlanType,
  type Settings,
} from 'porchlight';
import { useMember, useScroll, useViewport } from 'porchlight/react';

export const greeting: CustomWidget<{ greeting: string }> = async (element, data, api) => {
  element.textContent = api.localize('hello', data.config.greeting) ?? '';
  // @ts-expect-error
  data.config.farewell;
  const [row] = await api.collections.getCollection<{ Price: number }>({ collectionName: 'Pots' });
  row.data.Price.toFixed();
};
window.customWidgetsFunctions = { 'a~1': greeting };

dmAPI.subscribeEvent(EVENTS.FORM_SUBMISSION, (fields) => fields[0].name);
// @ts-expect-error
dmAPI.subscribeEvent('no such event', () => {});
// @ts-expect-error
dmAPI.drawMap({ lat: 1, lng: 2 });
// @ts-expect-error
(await dmAPI.loadCollectionsAPI())?.data('Pots').where('Price', 'ABOUT', 3);
// @ts-expect-error
getRuntime()?.$page.get().nickname;
// @ts-expect-error
defineWidget({ name: 'a', selector: 'a', when: 'never', mount() {} });

dmAPI.subscribeEvent(EVENTS.PERSONALIZATION_RULE_IMPRESSION, (rule) => rule?.ruleId.trim());
export const plan: [PlanType, BillingPeriod, PageRecord['linkType']] = ['AGENCY', 'yearly', 2];
// @ts-expect-error
export const period: BillingPeriod = 'weekly';

porchlight.open('anchors');
porchlight.open('anchors', { to: '#team' });
porchlight.open('router');
porchlight.open('layout');
porchlight.open('widgets', { root: document.body });
porchlight.open('element-transition', { update() {} });
(await porchlight.open('popup', { name: 'offer' }))?.focus();
(await porchlight.load('telemetry')).flag('new', 1).toFixed();
porchlight.navigate('/about');
porchlight.calls.make('navigate', ['/about']);
// @ts-expect-error
porchlight.navigate(3);
// @ts-expect-error
porchlight.open('notification-bar');
// @ts-expect-error
porchlight.open('ancors');
// @ts-expect-error
porchlight.load('drawer-drag');
// A user's own declarations of these must not meet ours.
// @ts-expect-error
window.dataLayer;

export const settings: Settings = { forms: { host: '/' }, tiles: { provider: 'here', key: 'k' }, telemetry: true };
// @ts-expect-error
settings.tiles = { provider: 'mapbox' };

export function useEverything() {
  useMember()?.memberInfo.email;
  useViewport('width')?.toFixed();
  // @ts-expect-error
  useViewport()?.toFixed();
  // @ts-expect-error
  useScroll((pixels) => ({ pixels }));
}
