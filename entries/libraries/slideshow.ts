export * from '../../widgets/media/background-slideshow/run';

declare module '../../core/types' {
  interface Libraries {
    slideshow: typeof import('../../widgets/media/background-slideshow/run');
  }
}
