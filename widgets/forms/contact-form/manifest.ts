export default {
  kind: 'widget',
  name: 'contact-form',
  selector: '.dmform',
  when: 'visible',
  controls: '.dmform form,.fileUploadLink',
  order: 200,
  requires: {
    server: 'Use porchlight serve, or on a static host set forms.host or forms.service.',
    key: 'For a captcha, set captcha.siteKey. Without one it is skipped, and the host limits the rate.',
    consent: 'the captcha provider',
    onlyWith: '[captcha=true]',
    settings: ['captcha'],
  },
} satisfies Manifest;
