import { useEffect, useRef } from 'react';

/**
 * For a view that replaces the control in use. After `expectChange`, the next change of `view` moves the focus to
 * `target`. A change that the visitor did not ask for moves nothing.
 */
export function useFocusOnChange<Target extends HTMLElement>(view: unknown, atFirst = false) {
  const target = useRef<Target>(null);
  const isExpected = useRef(atFirst);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of `view` is the very thing awaited
  useEffect(() => {
    if (isExpected.current) target.current?.focus();
    isExpected.current = false;
  }, [view]);
  return {
    target,
    expectChange() {
      isExpected.current = true;
    },
  };
}
