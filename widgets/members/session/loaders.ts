export const loaders = { members: () => import('./index') };
