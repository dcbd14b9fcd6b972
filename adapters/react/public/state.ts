import { useEffect } from 'react';
import type { ConsentChoice, Device, Environment, Page, Site, Viewport } from '../../../core/types';
import type { EventValue } from '../../page/dm-api-types';
import { useLatest, useRuntime, useService, useSource, useStore } from './sources';

type Primitive = string | number | boolean | null | undefined;

/** Pixels from the top of the page; 0 until known. With `select`, draws again only when its result changes. */
export function useScroll(): number;
export function useScroll<Selected extends Primitive>(select: (pixels: number) => Selected): Selected;
export function useScroll(select = (pixels: number): Primitive => pixels): Primitive {
  return useSource(useService('signals')?.scroll, ({ value }) => select(value), select(0));
}

/** One measure of the window, by default its `size`; `undefined` until known. */
export function useViewport<Measure extends keyof Viewport = 'size'>(
  measure: Measure = 'size' as Measure,
): Viewport[Measure]['value'] | undefined {
  const signal: Viewport[keyof Viewport] | undefined = useService('signals')?.viewport[measure];
  return useSource(signal, ({ value }) => value, undefined);
}

/** The device that the server made the page for, whatever the window measures. */
export const useDevice = (): Device | undefined => useStore(useRuntime()?.$device, undefined);

export const useSite = (): Site | undefined => useStore(useRuntime()?.$site, undefined);

export const usePage = (): Page | undefined => useStore(useRuntime()?.$page, undefined);

export const useEnvironment = (): Environment | undefined => useStore(useRuntime()?.$environment, undefined);

/** `undefined` until known, `null` for a visitor who is not logged in. */
export const useMember = () => useStore(useService('members')?.$member, undefined);

/** The visitor's answer about third parties. `choose` is there once the runtime is. */
export function useConsent(): { state: ConsentChoice | 'undecided'; choose?: (choice: ConsentChoice) => void } {
  const consent = useRuntime()?.consent;
  return { state: useStore(consent?.$state, 'undecided' as const), choose: consent?.choose };
}

/** Calls the newest `listener` for one of `EVENTS`, or any other event of the page, such as `afterAjax`. */
export function usePageEvent<Name extends string>(name: Name, listener: (value: EventValue<Name>) => void): void {
  const runtime = useRuntime();
  const latest = useLatest(listener);
  useEffect(
    () => runtime?.events.on(name, (value) => latest.current((value ?? null) as EventValue<Name>)),
    [runtime, name, latest],
  );
}
