import { type ImageSize, multisizedPath } from '../../../adapters/platform/image-paths';

declare global {
  interface String {
    /** This image's address at one of the builder's fixed sizes. */
    getMultisizedPath(size: ImageSize): string;
  }
}

/** Older widgets' code calls this method on their images' addresses. */
export function addStringMethod(): void {
  // Not enumerable, or it would turn up in every `for…in` over a string.
  Object.defineProperty(String.prototype, 'getMultisizedPath', {
    writable: true,
    configurable: true,
    value(this: string, size: ImageSize) {
      return multisizedPath(`${this}`, size);
    },
  });
}
