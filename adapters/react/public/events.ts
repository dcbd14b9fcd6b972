import { useEffect } from 'react';
import type { ConsentChoice } from '../../../core/types';
import type { EventValue } from '../../page/dm-api-types';
import { useOptions } from './provider';
import { useRuntimeOrStandIn } from './site';
import { useLatest, useRuntime, useStore } from './sources';

/** The visitor's answer about third parties. `choose` is there with a runtime, or under a provider's `consent` setting. */
export function useConsent(): { state: ConsentChoice | 'undecided'; choose?: (choice: ConsentChoice) => void } {
  const { consent } = useRuntimeOrStandIn();
  const isAsked = [useRuntime(), useOptions().settings?.consent].some(Boolean);
  const state = useStore(isAsked ? consent.$state : undefined, 'undecided' as const);
  return { state, choose: isAsked ? consent.choose : undefined };
}

/** Calls the newest `listener` for one of `EVENTS`, or any other event of the page, such as `afterAjax`. */
export function usePageEvent<Name extends string>(name: Name, listener: (value: EventValue<Name>) => void): void {
  const { events } = useRuntimeOrStandIn();
  const latest = useLatest(listener);
  useEffect(
    () => events.on(name, (value) => latest.current((value ?? null) as EventValue<Name>)),
    [events, name, latest],
  );
}
