export * from '../../widgets/navigation/drawer/drag';

declare module '../../core/types' {
  interface Libraries {
    'drawer-drag': typeof import('../../widgets/navigation/drawer/drag');
  }
}
