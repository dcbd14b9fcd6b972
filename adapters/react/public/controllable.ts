import { useEffect, useRef, useState } from 'react';
import { useLatest } from './sources';

/**
 * State that the parent holds when it gives `value`, and that is kept here otherwise. The setter never changes,
 * and tells `onChange` only of a different value. `label` names the prop in warnings.
 */
export function useControllable<Value>(
  label: string,
  value: Value | undefined,
  initial: Value,
  onChange: ((value: Value) => void) | undefined,
): [Value, (value: Value) => void] {
  const [own, setOwn] = useState(initial);
  const isControlled = value !== undefined;
  const current = isControlled ? value : own;
  const latest = useLatest({ current, onChange });
  const wasControlled = useRef(isControlled);
  const [set] = useState(() => (next: Value) => {
    setOwn(next);
    if (next !== latest.current.current) latest.current.onChange?.(next);
  });

  const isDeaf = isControlled && !onChange;
  useEffect(() => {
    if (process.env.NODE_ENV === 'production') return;
    if (isDeaf)
      console.warn(`[porchlight] ${label} is given with no handler for its change, so a visitor cannot change it.`);
    if (wasControlled.current !== isControlled)
      console.warn(`[porchlight] ${label} changed between controlled and uncontrolled. Always give it, or never.`);
  }, [label, isControlled, isDeaf]);

  return [current, set];
}
