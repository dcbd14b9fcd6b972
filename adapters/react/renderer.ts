// Everything that a React widget may import from React and its adapters. This file is built twice,
// on React and on Preact, and widgets reach whichever the page chose: see tools/build/shared-modules.ts.
export { useStore } from '@nanostores/react';
export {
  useCallback,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  version,
} from 'react';
export { Fragment, jsx, jsxs } from 'react/jsx-runtime';
export { startService } from './for-own-widgets';
export * from './index';
export { mountIsland } from './island';
