import type { Collections } from '../../widgets/listings/collections';

export { create } from '../../widgets/listings/collections';

declare module '../../core/types' {
  interface Libraries {
    collections: Collections;
  }
}
