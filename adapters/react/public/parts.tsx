// What every component does with its root element.
import {
  type ComponentPropsWithoutRef,
  type ElementType,
  type ForwardedRef,
  type ReactNode,
  type RefObject,
  useCallback,
  useRef,
} from 'react';
import { useOptions } from './provider';

/** A component's own props, and the rest of its root element's. */
export type PropsOn<Tag extends ElementType, Own> = Own &
  Omit<ComponentPropsWithoutRef<Tag>, keyof Own | 'dangerouslySetInnerHTML'>;

export const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(' ');

/** For an attribute that is there or not, such as `data-scrolled`. */
export const flag = (isOn: unknown) => (isOn ? '' : undefined);

/** A web address as it was written, which is the same on a server, or nothing for a scheme such as `javascript:`. */
export function linkOrNothing(address: string | undefined): string | undefined {
  try {
    return address && /^https?:$/.test(new URL(address, 'https://any').protocol) ? address : undefined;
  } catch {
    return undefined;
  }
}

/** A ref of our own to the element that the caller's ref gets too. The second item goes on that element. */
export function useSharedRef<Target>(
  forwarded: ForwardedRef<Target>,
): [RefObject<Target | null>, (element: Target | null) => void] {
  const own = useRef<Target | null>(null);
  const attach = useCallback(
    (element: Target | null) => {
      own.current = element;
      // From React 19 on, a function may return its own clean-up.
      if (typeof forwarded === 'function') return forwarded(element);
      if (forwarded) forwarded.current = element;
    },
    [forwarded],
  );
  return [own, attach];
}

/**
 * The rules without which a component would not work, or would shift on hydration. They travel in the server's HTML.
 * React 19 puts one copy in the head, and React 18 leaves it here.
 */
export function Style({ name, css }: { name: string; css: string }): ReactNode {
  const { nonce } = useOptions();
  // React takes the nonce off a sheet that it moves.
  const placement = nonce
    ? { nonce, suppressHydrationWarning: true }
    : { href: `porchlight-${name}`, precedence: 'porchlight' };
  // biome-ignore lint/security/noDangerouslySetInnerHtml: our own sheet, whose `>` React 18 would escape
  return <style {...placement} dangerouslySetInnerHTML={{ __html: css }} />;
}
