export * from '../../widgets/motion/background-slideshow/run';

declare module '../../core/types' {
  interface Libraries {
    slideshow: typeof import('../../widgets/motion/background-slideshow/run');
  }
}
