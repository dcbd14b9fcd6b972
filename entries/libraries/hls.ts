export * from '../../adapters/services/video/hls';

declare module '../../core/types' {
  interface Libraries {
    hls: typeof import('../../adapters/services/video/hls');
  }
}
