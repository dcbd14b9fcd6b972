import { childController, onAbort } from '../../../core/helpers/scope';
import type { WidgetContext } from '../../../core/types';

export const isOnOtherOrigin = (address: string) => new URL(address).origin !== location.origin;

/** Calls `start` each time the visitor allows third parties, with a signal that aborts if they withdraw. */
export async function whileAllowed(
  { consent, signal }: WidgetContext,
  start: (allowed: AbortSignal) => void,
  placeholder?: Parameters<typeof consent.whenGranted>[1],
): Promise<void> {
  while (!signal.aborted) {
    await consent.whenGranted(signal, placeholder);
    const allowed = childController(signal);
    onAbort(
      allowed.signal,
      consent.$state.listen((state) => state === 'granted' || allowed.abort()),
    );
    if (!signal.aborted) start(allowed.signal);
    await new Promise<void>((resume) => onAbort(allowed.signal, resume));
  }
}
