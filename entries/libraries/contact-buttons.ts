export { onPress } from '../../widgets/pages/contact-buttons';

declare module '../../core/types' {
  interface Libraries {
    'contact-buttons': typeof import('../../widgets/pages/contact-buttons');
  }
}
