export { openLightbox } from '../../widgets/media/lightbox/open';

declare module '../../core/types' {
  interface Libraries {
    photoswipe: typeof import('../../widgets/media/lightbox/open');
  }
}
