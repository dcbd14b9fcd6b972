import { useEffect, useLayoutEffect } from 'react';

/** `useLayoutEffect` for a part that a server may render too, where React 18 warns of it. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
