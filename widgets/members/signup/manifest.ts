import { ACCOUNT_REQUIREMENTS } from '../shared/requirements';

export default {
  kind: 'widget',
  name: 'signup',
  selector: '.dmSignup',
  when: 'ready',
  controls: '.dmSignup form',
  needs: ['members'],
  order: 480,
  requires: ACCOUNT_REQUIREMENTS,
} satisfies Manifest;
