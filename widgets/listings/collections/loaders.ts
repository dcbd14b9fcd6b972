export const loaders = { collections: () => import('./index') };
