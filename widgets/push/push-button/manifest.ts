export default {
  kind: 'widget',
  name: 'push-button',
  selector: '[data-push-notifs]',
  when: 'ready',
  controls: '[data-push-notifs]',
  order: 500,
  requires: {
    server: 'Use porchlight serve, behind https.',
    key: 'Set push.contact, and HasCustomDomain in parameters if the page has it false. Until then the button is hidden or greyed out.',
  },
} satisfies Manifest;
