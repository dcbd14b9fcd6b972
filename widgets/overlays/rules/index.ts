import { EVENTS } from '../../../adapters/page/event-names';
import { decodeBase64, toNumber } from '../../../core/helpers/attributes';
import { all, closestTo } from '../../../core/helpers/dom';
import { scopedTimeout } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';
import { toMilliseconds } from '../shared/seconds';

/** What a page passes to `insiteScripts`. Its server has already found the rule's conditions met. */
interface Rule {
  ruleId: string | number;
  ruleType?: string;
  /** Base64 of JSON. */
  settings: string;
  duration?: number | string | null;
  /** The owner is trying the rule out. */
  isForced?: boolean;
}

interface RuleSettings {
  delay?: number | string;
  popupName?: string;
  body?: string;
  background?: string;
}

type Action = (rule: Rule, settings: RuleSettings, onShow: () => void) => Promise<unknown> | undefined;

const DEFAULT_REST_HOURS = 0.5;

function decode(text = ''): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A bare percent sign: the text was never encoded.
    return text;
  }
}

function readSettings({ ruleId, settings }: Rule): RuleSettings {
  try {
    return JSON.parse(decodeBase64(settings)) ?? {};
  } catch {
    throw new Error(`The settings of rule ${ruleId} are not base64 of JSON`);
  }
}

/** The builder's tracker announces every rule on its page, and a second event would count it twice. */
const isAnnouncedByPage = () =>
  all<HTMLScriptElement>('script:not([type="text/plain"])').some(({ text }) =>
    text.includes(`trigger('${EVENTS.PERSONALIZATION_RULE_IMPRESSION}'`),
  );

export function startService(runtime: WidgetContext) {
  const { cookies, events, signal } = runtime;

  const runWith = (action: Action) => async (rule: Rule) => {
    const { ruleId, ruleType } = rule;
    const settings = readSettings(rule);
    const cookie = `rule_${ruleId}`;
    await runtime.ready;
    await new Promise<void>((resume) => scopedTimeout(resume, toMilliseconds(settings.delay), signal));
    if (!rule.isForced && (cookies.get(cookie) || runtime.$environment.get() !== 'live')) return;
    await action(rule, settings, () => {
      const hours = toNumber(runtime.$site.get().commonProps['popup.insite.cookie.ttl']) ?? DEFAULT_REST_HOURS;
      if (hours > 0) cookies.set(cookie, 'shown', hours / 24);
      if (!isAnnouncedByPage()) events.emit(EVENTS.PERSONALIZATION_RULE_IMPRESSION, { ruleId, ruleType });
    });
  };

  const showPopup: Action = ({ ruleId, ruleType = '' }, { popupName }, onOpen) => {
    // The visitor may be writing in it. The rule gets its turn on the next page.
    if (document.body.matches('.popupOpen')) return;
    const additionalAttributes = [
      { name: 'data-rule', value: ruleId },
      { name: 'data-rule-type', value: ruleType },
    ];
    return runtime.open('popup', { name: popupName, additionalAttributes, onOpen });
  };

  const showMessage: Action = ({ ruleId, duration }, { body, background }, onShow) =>
    runtime.open('notification-bar', {
      markup: decode(body),
      background: decode(background),
      shouldMoveContainer: true,
      ruleId,
      duration,
      onShow,
    });

  function reportLinkClick(event: Event) {
    const source = closestTo(event, 'a')?.closest<HTMLElement>('[data-rule]');
    if (!source) return;
    events.emit(EVENTS.PERSONALIZATION_RULE_LINK_CLICK, {
      ruleId: source.dataset.rule,
      ruleType: source.dataset.ruleType,
    });
  }
  document.addEventListener('click', reportLinkClick, { capture: true, signal });

  return { popup: runWith(showPopup), message: runWith(showMessage) };
}
