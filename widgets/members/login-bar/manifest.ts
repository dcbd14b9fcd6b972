import { ACCOUNT_REQUIREMENTS } from '../shared/requirements';

export default {
  kind: 'widget',
  name: 'login-bar',
  selector: '.dmLoginBar',
  when: 'visible',
  needs: ['members'],
  order: 490,
  requires: ACCOUNT_REQUIREMENTS,
} satisfies Manifest;
