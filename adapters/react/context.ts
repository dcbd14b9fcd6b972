import { useStore } from '@nanostores/react';
import { createContext, useContext } from 'react';
import type { Translate, WidgetContext } from '../../core/types';

export const RuntimeContext = createContext<WidgetContext | undefined>(undefined);

export function useWidgetContext(): WidgetContext {
  const runtime = useContext(RuntimeContext);
  if (!runtime) throw new Error('useWidgetContext was called outside an island');
  return runtime;
}

/** The runtime's `text`, in a component that draws again when the page's language changes. */
export function useText(): Translate {
  const runtime = useWidgetContext();
  useStore(runtime.$page);
  return runtime.text;
}
