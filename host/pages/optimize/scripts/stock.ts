// The builder's boilerplate. A statement is known by all the names in its syntax tree, so one that an owner has added to is not.
import { EXTENSIONS } from '../../../../adapters/platform/late-scripts';
import { BUILDERS_ACCOUNT } from './dead-analytics';
import type { Statement } from './syntax';

export interface Stock {
  /** Names that it must have. */
  has: string;
  /** Those that it may have besides. */
  may?: string;
  /** One of its strings. */
  says?: RegExp;
  /** It passes a function. Without one, jQuery would fire the event instead. */
  listens?: true;
  /** Code that does its job without jQuery. Empty where the runtime does that job, or nobody need. */
  becomes?: string;
  /** It stays, with this in the place of `$`. */
  jQueryBecomes?: string;
  /** It changes only if jQuery goes, or only away from the builder's platform. */
  only?: 'without jQuery' | 'exported';
  locksJQuery?: true;
  /** It is the builder's only beside the statement that locks jQuery. */
  feedsLock?: true;
}

const ANYWHERE = ['window', 'document', '$', 'jQuery'];
const PHONE_LINKS = 'body DM isTouchDevice layoutDevice type layoutManager _isEditorMode';
const BUILDERS_COUNTER = /^\/\/d32hwlnfiv2gyn\.cloudfront\.net\/sp-/;

const CANCEL_PHONE_LINKS = `document.body.addEventListener("click",event=>{if(event.target.closest("a[href^='tel:'],a[href^='sms:']")&&!("ontouchstart"in window||navigator.maxTouchPoints||window._currentDevice=="mobile"))event.preventDefault()})`;
const ANNOUNCE_RULES = `waitForDeferred("dmAjax",()=>_dm_insite.forEach(value=>${EXTENSIONS}.DM.events.trigger("event-ruleTriggered",{value})))`;
const EACH = 'Object({each:(list,visit)=>list?.forEach((item,index)=>visit(index,item))})';
const EXTEND =
  'Object({extend:(...all)=>Object.fromEntries(all.flatMap(each=>Object.entries(each)).filter(([,value])=>value!==undefined))})';

const STOCK: Stock[] = [
  // Making jQuery's globals read-only, and Migrate quiet.
  { has: '_jquery $', only: 'without jQuery', feedsLock: true },
  { has: 'jquery $', only: 'without jQuery', feedsLock: true },
  {
    has: 'Object defineProperty console warn',
    may: 'jquery _jquery jqueryAliases forEach',
    says: /jquery object/,
    only: 'without jQuery',
    locksJQuery: true,
  },
  { has: 'migrateMute', only: 'without jQuery' },

  // Measuring the layout again, which our widgets do by themselves.
  { has: 'layoutManager initLayout', may: 'bind on', says: /^orientationchange$/ },
  { has: 'resize', may: 'layoutManager initLayout', listens: true },
  { has: 'DM updateIOSHeight', may: 'on load' },

  {
    has: 'dmAPI loadScript lozad',
    may:
      'rtCommonProps common.resources.cdn.host runOnReady querySelectorAll forEach addEventListener target style filter ' +
      'setTimeout closest addClass getAttribute setProperty observe',
    says: /\/lozad\b/,
  },
  {
    has: 'on stopImmediatePropagation',
    may: 'stopPropagation stopPropogation preventDefault',
    says: /\.temporaryblock\b/,
  },
  { has: 'on preventDefault', may: PHONE_LINKS, says: /^a\[href\^='tel:'/, becomes: CANCEL_PHONE_LINKS },
  { has: 'on isTouchDevice', may: PHONE_LINKS, says: /^a\[href\^='tel:'/ },

  // Reporting to the owner's Google Analytics, which borrows two of jQuery's helpers.
  {
    has: 'each _dm_insite _dm_gaq ruleType ruleId',
    may: '_gaq push siteAlias pushEvent',
    says: /^insite_impression$/,
    jQueryBecomes: EACH,
    only: 'without jQuery',
  },
  {
    has: '_dm_gaq pushEvent extend gtag',
    may: 'systemAggregatedGaqID gaAggregatedEventAttributes',
    jQueryBecomes: EXTEND,
    only: 'without jQuery',
  },

  // The builder's own statistics, which nobody can read for a site that has left it.
  {
    has: 'GlobalSnowplowNamespace',
    may: 'push q createElement getElementsByTagName 0 async src parentNode insertBefore',
    says: BUILDERS_COUNTER,
    only: 'exported',
  },
  {
    has: '_dm_gaq systemAggregatedGaqID',
    says: BUILDERS_ACCOUNT,
    becomes: '_dm_gaq.systemAggregatedGaqID=""',
    only: 'exported',
  },
  { has: 'dmsnowplow snowplow', becomes: 'window.dmsnowplow=()=>{}', only: 'exported' },
  {
    has: 'each _dm_insite dmsnowplow trigger',
    may: 'actionName ruleType ruleId ready DM events',
    becomes: ANNOUNCE_RULES,
    only: 'exported',
  },
];

const wordsOf = (list = '') => list.split(' ');

export function findStock({ names, strings, hasFunction }: Statement): Stock | undefined {
  return STOCK.find(({ has, may, says, listens }) => {
    if (!wordsOf(has).every((name) => names.has(name)) || (listens && !hasFunction)) return false;
    const known = [...ANYWHERE, ...wordsOf(has), ...wordsOf(may)];
    return [...names].every((name) => known.includes(name)) && (!says || strings.some((text) => says.test(text)));
  });
}

/** Some exports have the library itself joined into their device script. */
export const isJQueryItself = ({ names, strings }: Statement) =>
  names.has('noConflict') && strings.some((text) => text.startsWith('jQuery requires a window'));
export const isMigrateItself = ({ names }: Statement) => names.has('migrateWarnings') && names.has('migrateVersion');
