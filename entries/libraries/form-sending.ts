export { createSender } from '../../widgets/forms/contact-form/sending';

declare module '../../core/types' {
  interface Libraries {
    'form-sending': typeof import('../../widgets/forms/contact-form/sending');
    http: typeof import('../../core/http');
  }
}
