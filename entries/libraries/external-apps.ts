import type { create } from '../../widgets/custom/external-apps';

export { create } from '../../widgets/custom/external-apps';

declare module '../../core/types' {
  interface Libraries {
    'external-apps': ReturnType<typeof create>;
  }
}
