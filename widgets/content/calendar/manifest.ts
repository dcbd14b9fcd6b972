export default {
  kind: 'widget',
  name: 'calendar',
  selector: '.dm-google-calendar',
  when: 'visible',
  order: 510,
  requires: {
    server:
      'Use porchlight serve, with its file in _data/calendars or its feed in calendars. Until then the published month stays.',
  },
} satisfies Manifest;
