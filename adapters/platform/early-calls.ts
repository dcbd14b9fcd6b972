import { EXTENSIONS } from './late-scripts';

/** What may be called before a deferred runtime has run. Each such call is made later, and gives a promise. */
export const EARLY_CALLS = Object.entries({
  'dmAPI.':
    'runOnReady runBeforeAjaxNavigation subscribeEvent subscribeToAllEvents registerExternalWidget ' +
    'registerExternalRuntimeComponent loadScript loadScriptAMD loadCollectionsAPI getCollection getNavItemsAsync',
  'insiteScripts.': 'popup message',
  'SSRRuntime.RuntimeReactHelpers.': 'initiateWidget',
  [`${EXTENSIONS}.`]: 'setCookie DM.events.on DM.events.trigger DM.updateWidthAndHeight layoutManager.initLayout',
  '': 'setSmartSiteCookiesInternal dm_gaq_push_event dmHidePopup',
}).flatMap(([owner, names]) => names.split(' ').map((name) => owner + name));
