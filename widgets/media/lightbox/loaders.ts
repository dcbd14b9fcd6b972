export const loaders = {
  photoswipe: () => import('./index'),
  layers: () => import('../../../adapters/package/layers-service'),
};
