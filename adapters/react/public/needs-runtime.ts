import { useEffect } from 'react';
import type { Runtime } from '../../../core/types';
import { useRuntime } from './sources';

const PATIENCE_MS = 3000;

/** The runtime, for what cannot work without one. In development, waiting long for it is warned of. */
export function useNeededRuntime(subject: string): Runtime | undefined {
  const runtime = useRuntime();
  useEffect(() => {
    if (process.env.NODE_ENV === 'production' || runtime) return;
    const warning = `[porchlight] ${subject} is waiting for the page's runtime. Add its tag, or call loadRuntime.`;
    const timer = setTimeout(() => console.warn(warning), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [runtime, subject]);
  return runtime;
}
