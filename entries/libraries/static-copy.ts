import { create } from '../../widgets/listings/static-copy';

export { create };

declare module '../../core/types' {
  interface Libraries {
    'static-copy': ReturnType<typeof create>;
  }
}
