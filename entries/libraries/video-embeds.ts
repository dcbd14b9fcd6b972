export * from '../../adapters/services/video/embeds';

declare module '../../core/types' {
  interface Libraries {
    'video-embeds': typeof import('../../adapters/services/video/embeds');
  }
}
