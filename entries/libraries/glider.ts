export { attachGlider } from '../../widgets/media/carousel/glider';

declare module '../../core/types' {
  interface Libraries {
    glider: typeof import('../../widgets/media/carousel/glider');
  }
}
