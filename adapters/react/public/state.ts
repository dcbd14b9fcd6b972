// The state of a builder's page. Each is `undefined` where there is no runtime to read it.
import type { Device, Environment, Page, Site } from '../../../core/types';
import { useRuntime, useStore } from './sources';

/** The device that the server made the page for, whatever the window measures. */
export const useDevice = (): Device | undefined => useStore(useRuntime()?.$device, undefined);

export const useSite = (): Site | undefined => useStore(useRuntime()?.$site, undefined);

export const usePage = (): Page | undefined => useStore(useRuntime()?.$page, undefined);

export const useEnvironment = (): Environment | undefined => useStore(useRuntime()?.$environment, undefined);
