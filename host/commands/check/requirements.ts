import type { Settings } from '../../../core/types';

/** What a widget takes besides the runtime. A widget that is not listed here works anywhere. */
export interface Requirements {
  /** What to do on a static host. */
  server?: string;
  /** What to set, and what happens until then. */
  key?: string;
  /** Whether the settings already hold that key. */
  hasKey?(settings: Settings): unknown;
  /** Whom it may contact. */
  consent?: string;
  /** The key and the consent matter only where the widget matches this selector. */
  onlyWith?: string;
}

const MAP: Requirements = {
  key: "Set tiles for a provider of your own, and geocoder for places without coordinates. Tiles default to OpenStreetMap's.",
  hasKey: ({ tiles, geocoder }) => tiles && geocoder,
  consent: 'the tile server',
};

const ACCOUNTS: Requirements = {
  server: 'Use porchlight serve, which keeps the accounts.',
  key: 'Set members, mail and publicUrl. Until then nobody can sign up or log in.',
  hasKey: ({ members }) => members,
};

export const REQUIREMENTS: Record<string, Requirements | undefined> = {
  'contact-form': {
    server: 'Use porchlight serve, or on a static host set forms.host or forms.service.',
    key: 'For a captcha, set captcha.siteKey. Without one it is skipped, and the host limits the rate.',
    hasKey: ({ captcha }) => captcha,
    consent: 'the captcha provider',
    onlyWith: '[captcha=true]',
  },
  'video-background': { consent: "the video's host" },
  video: { consent: "the video's host" },
  'social-albums': { server: 'Use porchlight serve, with a file for each album in _data/albums.' },
  'inline-map': MAP,
  'location-list': MAP,
  'address-search': {
    key: 'Set geocoder. Without one, no address can be looked up.',
    hasKey: ({ geocoder }) => geocoder,
    consent: 'the geocoder',
  },
  'blog-feed': { server: "Its older posts come only from the builder's platform." },
  'comment-count': {
    key: "For Facebook's counts, set facebook.accessToken in commonProps. Without one they show 0.",
    hasKey: ({ commonProps }) => commonProps?.['facebook.accessToken'],
    consent: 'Facebook or Disqus',
  },
  store: {
    key: 'Set StoreId in parameters, if the page has none.',
    hasKey: ({ parameters }) => parameters?.StoreId,
    consent: 'Ecwid',
  },
  embed: { consent: 'Facebook or X' },
  signup: ACCOUNTS,
  'login-bar': ACCOUNTS,
  'push-button': {
    server: 'Use porchlight serve, behind https.',
    key: 'Set push.contact, and HasCustomDomain in parameters if the page has it false. Until then the button is hidden or greyed out.',
  },
  calendar: {
    server:
      'Use porchlight serve, with its file in _data/calendars or its feed in calendars. Until then the published month stays.',
  },
  booking: { consent: 'the booking service' },
};

/** Widgets that add an effect to any element, and so say nothing of whether the element's own type is known. */
export const EFFECTS = ['entrance', 'parallax', 'lazy-image', 'popup-link', 'video-background', 'background-slideshow'];
