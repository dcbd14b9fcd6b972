import type { Device } from '../types/parameters';
import type { Settings } from '../types/settings';

export type Renderer = 'react' | 'lite';

interface DeviceHints {
  connection?: { saveData?: boolean };
  deviceMemory?: number;
}

const LOW_MEMORY_GIGABYTES = 2;

export function chooseRenderer(setting: Settings['renderer'], device: Device): Renderer {
  if (setting === 'react' || setting === 'lite') return setting;
  const { connection, deviceMemory = Infinity } = navigator as DeviceHints;
  // A flex site sends phones its desktop page, so the window is asked too.
  const isPhone = device === 'mobile' || matchMedia('(max-width:767px)').matches;
  return isPhone || connection?.saveData || deviceMemory <= LOW_MEMORY_GIGABYTES ? 'lite' : 'react';
}
