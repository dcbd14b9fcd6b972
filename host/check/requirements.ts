/** What a widget takes besides the runtime. A widget that is not listed here works anywhere. */
export interface Requirements {
  /** What to do on a static host. */
  server?: string;
  /** What to set, and what happens until then. */
  key?: string;
  /** Whom it may contact. */
  consent?: string;
}

export const REQUIREMENTS: Record<string, Requirements | undefined> = {
  'contact-form': {
    server: 'Use porchlight serve, or on a static host set forms.host or forms.service.',
    key: 'For a captcha, set captcha.siteKey. Without one it is skipped, and the host limits the rate.',
    consent: 'the captcha provider',
  },
  'video-background': { consent: "the video's host" },
  video: { consent: "the video's host" },
};

/** Widgets that add an effect to any element, and so say nothing of whether the element's own type is known. */
export const EFFECTS = ['entrance', 'parallax', 'lazy-image', 'popup-link', 'video-background', 'background-slideshow'];
