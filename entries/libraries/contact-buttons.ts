export { onPress } from '../../widgets/analytics/contact-buttons';

declare module '../../core/types' {
  interface Libraries {
    'contact-buttons': typeof import('../../widgets/analytics/contact-buttons');
  }
}
