/** `dmAPI.EVENTS`: what widgets emit on `runtime.events`, and what pages subscribe to. */
export const EVENTS = {
  FORM_SUBMISSION: 'form_submission',
  CLICK_TO_CALL: 'event-ClickToCall',
  EMAIL_BUTTON_CLICK: 'event-ClickToEmail',
  MAP_BUTTON_CLICK: 'event-ClickToMap',
  SHARE_CLICK: 'event-Share',
  OPENTABLE_CLICK: 'event-OpenTable',
  NOTIFICATION_LINK_CLICK: 'event-notificationLinkClick',
  NOTIFICATION_LINK_CLOSE: 'event-notificationClose',
  COUPON_CLICK: 'event-CouponWidget',
  STORE_ORDER: 'event-StoreOrder',
  SHOW_POPUP: 'event-popup',
  PERSONALIZATION_RULE_IMPRESSION: 'event-ruleTriggered',
  PERSONALIZATION_RULE_LINK_CLICK: 'event-link_click',
  VIDEO_PLAY: 'event-VideoPlay',
  SOCIAL_LINK: 'event-socialLink',
  WHATSAPP: 'event-Whatsapp',
  ECOMM_CART_CREATED: 'event-ecomm-cartCreated',
  ECOMM_CART_UPDATED: 'event-ecomm-cartUpdated',
} as const;

/** Emitted after each in-site navigation. */
export const AFTER_NAVIGATION = 'afterAjax';

/** Emitted when the page on screen has written its state into the query, and is still the same page. */
export const ADDRESS_REWRITTEN = 'addressRewritten';
